package notify

import (
	"fmt"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/worker/agent"
)

type grade struct {
	ID      string         `json:"id"`
	TaskID  string         `json:"taskId"`
	Attempt int            `json:"attempt"`
	Outcome record.Outcome `json:"outcome"`
	Score   float64        `json:"score"`
}

type goal struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// completion has what a certificate needs.
type completion struct {
	LearnerName string        `json:"learnerName"`
	CourseTitle string        `json:"courseTitle"`
	At          calendar.Time `json:"at"`
}

// achievements returns the webhooks for the work that a commit grades, the goals that it meets and the course that it ends.
func achievements(change agent.Change) ([]record.Effect, error) {
	grades, err := newGrades(change)
	if err != nil {
		return nil, err
	}
	before, after := change.Before, change.After
	var effects []record.Effect
	announce := func(noticeType, field string, value any) {
		id := change.Input.Branch.Qualify(fmt.Sprintf("ach_%s_%d_%d", after.Incarnation, after.Seq, len(effects)))
		effects = append(effects, notice(change, id, noticeType, field, value))
	}
	for _, g := range grades {
		announce("evaluation.graded", "evaluation", g)
	}
	voice := after.Voice(change.Course)
	for _, g := range change.Course.Goals {
		if slices.Contains(after.Reviews.Met, g.ID) && !slices.Contains(before.Reviews.Met, g.ID) {
			announce("goal.met", "goal", goal{ID: g.ID, Title: voice.Name(g.Title)})
		}
	}
	if after.FinishedAt > before.FinishedAt {
		done := completion{LearnerName: after.Profile.Name, CourseTitle: voice.Name(change.Course.Title), At: after.FinishedAt}
		announce("course.completed", "completion", done)
	}
	return effects, nil
}

// newGrades leaves out work that is saved for another reason, such as an appeal or a look at its feedback.
func newGrades(change agent.Change) ([]grade, error) {
	var grades []grade
	saved := change.Output.Evaluations
	for i, e := range saved {
		savedAgain := slices.ContainsFunc(saved[i+1:], func(later record.Evaluation) bool { return later.ID == e.ID })
		if savedAgain || e.Pending() || e.Void() {
			continue
		}
		if isNew := record.SeqOf(e.ID) == change.After.Seq; !isNew {
			earlier, err := change.History.Evaluation(e.ID)
			if err != nil {
				return nil, err
			}
			if earlier != nil && gradeOf(*earlier) == gradeOf(e) {
				continue
			}
		}
		grades = append(grades, gradeOf(e))
	}
	return grades, nil
}

func gradeOf(e record.Evaluation) grade {
	return grade{ID: e.ID, TaskID: e.TaskID, Attempt: e.Attempt, Outcome: e.Outcome, Score: e.Score}
}
