package domain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// plan picks the next best action and carries it out.
func (t *turn) plan() {
	t.Progress.CheckStall(t.course.Policy, t.At)
	plan := t.Progress.Plan(planning.Situation{
		Course: t.course, Goals: planning.Goals(t.course, t.Goals), Model: &t.Model,
		Concerns: t.concerns(), Doubted: slices.Sorted(maps.Keys(t.Doubts)), Steering: t.Reviews.Steering,
		Seed: t.Incarnation, Now: t.At,
	})
	if plan.Type == record.Done || t.progressed && plan.Type != record.CallMentor {
		t.resolveTickets(about(record.StuckTicket, ""))
	}
	switch {
	case plan.Keep:
	case plan.Type == record.AssignTask:
		t.assign(plan)
	default:
		t.rest(plan)
	}
}

// concerns returns the misconceptions that call for a probe or a remedy.
func (t *turn) concerns() []planning.Concern {
	var concerns []planning.Concern
	for _, id := range slices.Sorted(maps.Keys(t.Misconceptions)) {
		concern := concernOver(t.course, id)
		switch c := t.Misconceptions[id]; {
		case concern.Indicator == "": // dormant
			continue
		case concern.Misconception != "" && c.Slipped() && record.SeqOf(c.Pending[0].Evidence) == t.Seq:
			concern.Probes, concern.Slip = 1, true
		case c.Status == record.Suspected:
			concern.Probes, concern.Since = 1, c.Since
		case !c.Active():
			continue
		case c.RemediedBy(t.At):
			concern.Probes = c.RightsLacking()
		}
		concerns = append(concerns, concern)
	}
	return concerns
}

func concernOver(c *course.Course, id string) planning.Concern {
	concern := planning.Concern{Indicator: MisconceptionIndicator(c, id)}
	if c.Misconception(id) != nil {
		concern.Misconception = id
	}
	return concern
}

func (t *turn) assign(plan planning.Plan) {
	id := plan.Winner.TaskID
	s := t.newSitting(t.course, id, plan.Questions, t.At)
	if kept := t.Progress.Attempts[id]; kept.StartedAt > 0 {
		s.Attempt = kept
	} else {
		if s.Attempt.Scaffolding = t.Progress.ScaffoldingFor(s.Task); s.Attempt.Scaffolding == planning.ShowExample {
			t.helpWith(s.Paper)
		}
		t.personalise(s)
	}
	s.Attempt.Expected = plan.Winner.CompletionProbability
	t.Progress.Attempts[id] = s.Attempt
	t.makeCurrent(s, plan)
	text := t.voice.Say(wording.Assigned, "**"+t.voice.Name(s.Task.Title)+"**", t.Progress.Action.Rationale)
	if deadline := t.Deadline(s.Task); deadline > 0 {
		text += " " + t.voice.Say(wording.DueBy, t.Profile.TimeZone.Format(deadline))
	}
	t.say(record.AssignmentMessage, id, text)
}

func (t *turn) makeCurrent(s Sitting, plan planning.Plan) {
	t.Progress.Assign(s.Task.ID, t.course.Policy, t.At)
	t.Progress.Reason = planning.Reason{
		Purpose:   plan.Winner.Purpose,
		Indicator: plan.Winner.Indicator,
		Chance:    plan.Winner.CompletionProbability,
	}
	action := t.wordAssignment(s.Paper)
	t.Progress.Action, t.Progress.ReplanAt, t.Watch.ActiveAt = action, 0, t.At
	t.log(record.Decision{Kind: record.PlanDecision, Action: &action, Winner: &plan.Winner, RunnersUp: plan.RunnersUp})
}

var (
	plainRationales = map[record.Purpose]wording.Phrase{
		record.Diagnose: wording.WhyDiagnose, record.Redo: wording.WhyRedo, record.Unlock: wording.WhyUnlock,
		record.Finish: wording.WhyFinish, record.Explain: wording.WhyExplain, record.Chosen: wording.WhyChosen,
	}
	skillRationales = map[record.Purpose]wording.Phrase{
		record.Learn: wording.WhyLearn, record.Show: wording.WhyShow, record.Practise: wording.WhyPractise,
		record.Refresh: wording.WhyRefresh, record.Probe: wording.WhyProbe, record.Remedy: wording.WhyRemedy,
		record.Diagnose: wording.WhyPlace,
	}
)

func (t *turn) wordAssignment(p Paper) record.Action {
	reason, action := t.Progress.Reason, record.Action{Type: record.AssignTask}
	// A new version may have dropped the indicator since.
	indicator := cmp.Or(t.course.Indicator(reason.Indicator), p.Course.Indicator(reason.Indicator))
	if phrase, ok := skillRationales[reason.Purpose]; ok && indicator != nil {
		action.Rationale = t.voice.Say(phrase, t.voice.Name(indicator.Title))
	} else {
		action.Rationale = t.voice.Say(cmp.Or(plainRationales[reason.Purpose], wording.WhyFinish))
	}
	switch {
	case reason.Purpose == record.Diagnose:
		action.ExpectedOutcome = t.voice.Say(wording.ExpectPicture)
	case p.Task.Type == course.Lesson:
		action.ExpectedOutcome = t.voice.Say(wording.ExpectReady)
	default:
		action.ExpectedOutcome = t.voice.Say(wording.ExpectScore, 100*reason.Chance)
	}
	return action
}

// reword puts the next action into the learner's present language and time zone.
func (t *turn) reword() error {
	if t.Progress.Current == "" {
		t.replan = true
		return nil
	}
	s, err := t.Sitting(t.courses, t.course, t.Progress.Current, t.At)
	if err == nil {
		t.Progress.Action = t.wordAssignment(s.Paper)
	}
	return err
}

// rest carries out a plan that has no task.
func (t *turn) rest(plan planning.Plan) {
	action, was := record.Action{Type: plan.Type}, t.Progress.Action
	switch {
	case plan.Type == record.Done:
		action.Rationale, action.ExpectedOutcome = t.voice.Say(wording.WhyDone), t.voice.Say(wording.ExpectRest)
	case plan.Type == record.CallMentor:
		action.Rationale, action.ExpectedOutcome = t.voice.Say(wording.WhyMentor), t.voice.Say(wording.ExpectMentor)
	case t.Progress.Awaiting():
		action.Rationale, action.ExpectedOutcome = t.voice.Say(wording.WhyWaitGrade), t.voice.Say(wording.ExpectTask)
		action.Until = plan.Until
	default:
		nextMinute := t.Profile.TimeZone.Format(plan.Until.Add(calendar.Minute - 1))
		action.Rationale, action.ExpectedOutcome = t.voice.Say(wording.WhyWaitFresh, nextMinute), t.voice.Say(wording.ExpectTask)
		action.Until = plan.Until
	}
	t.Progress.Current, t.Progress.Action, t.Progress.ReplanAt = "", action, plan.Until
	if action != was {
		t.log(record.Decision{Kind: record.PlanDecision, Action: &action})
	}
	switch {
	case plan.Type == record.CallMentor && was.Type != record.CallMentor:
		t.callMentor("", t.impasse(plan), action.Rationale)
	case plan.Type == record.Done && t.FinishedAt == 0:
		t.FinishedAt = t.At
		t.say(record.ReviewMessage, "", t.voice.Say(wording.Finished, t.voice.Name(t.course.Title)))
	}
}

func (t *turn) impasse(plan planning.Plan) string {
	summary := map[planning.Impasse]string{
		planning.Exhausted:  "The course has nothing left that could help.",
		planning.Struggling: "Attempts and lessons are used up without a pass.",
		planning.Stalled:    fmt.Sprintf("%d tasks in a row brought no progress.", planning.StallAfter),
	}[plan.Impasse]
	var gaps []string
	for _, gap := range plan.Gaps {
		gaps = append(gaps, fmt.Sprintf("%s (level %d of %d)", t.staffName(t.course.Indicator(gap.Indicator).Title), gap.Level, gap.Target))
	}
	if len(gaps) > 0 {
		summary += " Still short: " + strings.Join(gaps, ", ") + "."
	}
	return summary
}
