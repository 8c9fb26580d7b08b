package upkeep

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/enrolment"
	"stepwell/domain/fault"
	"stepwell/worker/wire"
)

// namedGoalsMax keeps a refusal short enough to read.
const namedGoalsMax = 10

// CheckSuccessor refuses a version that would take a goal from enrolled learners, or put another
// course in the place of theirs. Either could finish their course for them, which cannot be taken back.
func (s Service) CheckSuccessor(ctx context.Context, last *course.Course, next *course.Outline) error {
	dropped := droppedGoals(last, next)
	related := sharesIndicator(last, next)
	if related && len(dropped) == 0 {
		return nil
	}
	enrolled, err := s.DB.Roster().Count(ctx, last.ID)
	if err != nil || enrolled == 0 {
		return err
	}
	if !related {
		return fault.New(fault.Conflict, "course_replaced",
			"this is another course, since it shares no indicator with version %d of %q; it would replace %s for %s",
			last.Version, last.ID, nameGoals(last.Goals), countOfLearners(enrolled))
	}
	touched, unasked, err := s.countHolders(ctx, last, dropped)
	if err != nil || touched == 0 && !unasked {
		return err
	}
	whom := countOfLearners(touched)
	if unasked {
		whom = fmt.Sprintf("at least %d of %s", touched, countOfLearners(enrolled))
	}
	return fault.New(fault.Conflict, "goal_dropped", "this would take %s of version %d from %s", nameGoals(dropped), last.Version, whom)
}

func droppedGoals(last *course.Course, next *course.Outline) []course.Goal {
	return slices.DeleteFunc(slices.Clone(last.Goals), isAmong(next.Goals))
}

func isAmong(goals []course.Goal) func(course.Goal) bool {
	return func(goal course.Goal) bool {
		return slices.ContainsFunc(goals, func(other course.Goal) bool { return other.ID == goal.ID })
	}
}

func sharesIndicator(last *course.Course, next *course.Outline) bool {
	for _, competency := range next.Competencies {
		if slices.ContainsFunc(competency.Indicators, func(i course.Indicator) bool { return last.Indicator(i.ID) != nil }) {
			return true
		}
	}
	return false
}

// countHolders asks one round of learners whether they have any of the goals, since only their
// objects know. It also reports whether there are learners whom it could not ask.
func (s Service) countHolders(ctx context.Context, c *course.Course, goals []course.Goal) (holders int, unasked bool, err error) {
	round, answers, err := s.callRoster(ctx, c.ID, 0, func(cohort.Seat) wire.Call { return wire.Call{Op: wire.Goals, Course: c.ID} })
	if err != nil {
		return 0, false, err
	}
	for _, answer := range answers {
		var learner enrolment.Enrolment
		if err := json.Unmarshal([]byte(answer), &learner.Goals); err != nil {
			return 0, false, err
		}
		if slices.ContainsFunc(learner.GoalsIn(c), isAmong(goals)) {
			holders++
		}
	}
	return holders, round.Next != nil || len(round.Failed) > 0, nil
}

func nameGoals(goals []course.Goal) string {
	var ids []string
	for _, goal := range goals[:min(len(goals), namedGoalsMax)] {
		ids = append(ids, fault.Quote(goal.ID))
	}
	list := strings.Join(ids, ", ")
	switch {
	case len(goals) == 1:
		return "the goal " + list
	case len(goals) > len(ids):
		return fmt.Sprintf("the goals %s and %d more", list, len(goals)-len(ids))
	default:
		return "the goals " + list
	}
}

func countOfLearners(count int) string {
	if count == 1 {
		return "1 learner"
	}
	return fmt.Sprintf("%d learners", count)
}
