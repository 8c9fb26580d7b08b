package support

import (
	"cmp"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/feedback"
	"stepwell/domain/grading"
	"stepwell/domain/misconception"
	"stepwell/domain/planning"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
	"stepwell/domain/wording"
)

// statusLinesMax bounds the submissions that a learner is told the status of.
const statusLinesMax = 5

// Results is what support may tell a learner of their own work.
type Results struct {
	// Course is the newest version.
	Course         *course.Course
	Tasks          map[string]planning.Task
	Tickets        ticket.List
	Misconceptions misconception.Cases
	Voice          wording.Voice
	// Work opens one of the learner's evaluations.
	Work func(evaluationID string) (grading.Work, error)
}

// Status says how the marking stands of the newest work, and of any that still waits.
func (r Results) Status() (string, error) {
	var lines []string
	for i, id := range r.newestFirst() {
		if len(lines) == statusLinesMax {
			break
		}
		if i > 0 && !r.Tasks[id].Pending {
			continue
		}
		w, err := r.Work(r.Tasks[id].Evaluation)
		if err != nil {
			return "", err
		}
		lines = append(lines, r.statusOf(w))
	}
	if len(lines) == 0 {
		return r.Voice.Say(wording.NothingHandedIn), nil
	}
	return strings.Join(lines, "\n\n"), nil
}

// LastEvaluation says what was found in the newest work that fell short, or else in the newest of all.
func (r Results) LastEvaluation() (string, error) {
	ids := r.newestFirst()
	if len(ids) == 0 {
		return r.Voice.Say(wording.NothingHandedIn), nil
	}
	id := ids[max(0, slices.IndexFunc(ids, r.mayHaveIssues))]
	w, err := r.Work(r.Tasks[id].Evaluation)
	if err != nil {
		return "", err
	}
	found := w.Feedback
	if w.Pending() {
		found.Issues = feedback.Writer{Work: w, Misconceptions: r.Misconceptions, Voice: r.Voice}.IssuesSoFar()
	}
	return strings.TrimSpace(r.statusOf(w) + "\n\n" + feedback.Markdown(found)), nil
}

// newestFirst returns the tasks that have an evaluation, the last handed in first.
func (r Results) newestFirst() []string {
	var ids []string
	for id, task := range r.Tasks {
		if task.Evaluation != "" {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b string) int { return cmp.Compare(r.Tasks[b].At, r.Tasks[a].At) })
	return ids
}

// mayHaveIssues reports whether the last attempt at an author's task is one that a learner would ask about.
func (r Results) mayHaveIssues(taskID string) bool {
	if course.IsMadeUp(taskID) {
		return false
	}
	past := r.Tasks[taskID]
	if past.Pending {
		// A project that awaits a grader has been through its checks.
		task := r.Course.Task(taskID)
		return task != nil && task.Type == course.Project
	}
	return past.Failures > 0 || past.Faults > 0
}

func (r Results) statusOf(w grading.Work) string {
	title := r.Voice.Name(w.Task.Title)
	switch {
	case w.Void():
		return r.Voice.Say(wording.StatusVoid, title)
	case w.Outcome == record.Pass:
		return r.Voice.Say(wording.StatusPassed, title, 100*w.Score)
	case !w.Pending():
		return r.Voice.Say(wording.StatusNotPassed, title, 100*w.Score)
	case r.Tickets.Has(ticket.About(record.GradingTicket, w.ID)):
		return r.Voice.Say(wording.StatusWithMentor, title)
	default:
		return r.Voice.Say(wording.StatusMarking, title)
	}
}
