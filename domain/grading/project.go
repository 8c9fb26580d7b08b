package grading

import (
	"strings"

	"stepwell/domain/attempt"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// inspectPatience is how long a time-out, a 429 or a 5xx from a learner's site is retried before it counts.
const inspectPatience = 15 * calendar.Second

// HandInProject starts the evaluation of a project, with no criterion judged yet.
func HandInProject(s attempt.Sitting, receipt Receipt, model *mastery.Model) Work {
	w := receipt.work(s, nil)
	claimed := map[string]bool{}
	for _, criterion := range s.Task.Rubric {
		w.Marks = append(w.Marks, record.Mark{ID: criterion.ID})
		if !claimed[criterion.Indicator] {
			claimed[criterion.Indicator] = true
			claim := model.ClaimProject(s.Task.ID, criterion.Indicator, receipt.At, s.Course.Policy.FreshAfter)
			claim.Tutored = s.Guide.Tutored[s.Task.ID]
			w.Claims = append(w.Claims, claim)
		}
	}
	return w
}

// Inspect returns the effect that opens a project's links, runs its checks and looks for copied text.
// It carries only the task's own texts. Whatever runs it reads those of the other tasks from the course.
func (g Graders) Inspect(w Work, handed []record.Handed) record.Effect {
	inspect := &record.Inspect{
		Deliverables: handed,
		Checks:       ChecksOf(w.Task, g.Staff),
		Starter:      []string{g.Voice.Read(w.Task.Starter), g.Voice.Read(w.Task.Body)},
		Examples:     []string{g.Voice.Read(w.Task.Example)},
		At:           w.At,
	}
	return record.Effect{Key: "inspect/" + w.ID, Patience: inspectPatience, Subject: w.subject(), Inspect: inspect}
}

// ChecksOf returns the checks of a project's rubric.
func ChecksOf(task *course.Task, voice wording.Voice) []record.Check {
	var checks []record.Check
	for _, criterion := range task.Rubric {
		if criterion.Check != nil {
			checks = append(checks, record.Check{Check: *criterion.Check, CriterionID: criterion.ID, Criterion: voice.Name(criterion.Text)})
		}
	}
	return checks
}

// Inspected keeps what an inspection saw of the work, and returns what it found.
// If that has Faults, the attempt is to be made void.
func (w Work) Inspected(r *record.Result) *record.Inspection {
	found := r.Inspection
	if found == nil {
		found = &record.Inspection{Partial: true, Unchecked: []string{r.Failure.Reason}}
	}
	w.Snapshots = found.Snapshots
	w.Passage = found.Passage
	if mentorHasBegun := len(w.Unmarked()) < len(w.Marks); mentorHasBegun && len(found.Faults) > 0 {
		// The link opened for the mentor, so they can finish what they began.
		return &record.Inspection{Partial: true, Unchecked: []string{"a link did not open"}}
	}
	return found
}

// MakeVoid ends an attempt whose links did not open. That says nothing about skill, so nothing is marked.
func (w Work) MakeVoid(faults []record.LinkFault) {
	w.Faults = faults
	w.Outcome = record.Revise
}

// JudgeProject takes the checks' judgements, and passes on the rest: to the LLM if it can see all
// the work and no check was meant to decide, or else to a mentor.
func (g Graders) JudgeProject(w Work, found *record.Inspection) Requests {
	var items []record.GradeItem
	for _, criterion := range w.Task.Rubric {
		mark := w.Mark(criterion.ID)
		if mark.Judgement != nil {
			continue
		}
		if judgement, checked := found.Judgements[criterion.ID]; checked {
			if judgement.Ran != nil {
				judgement.Comment = g.Voice.Read(judgement.Ran.Feedback)
			}
			mark.Judgement = w.vetted(judgement)
		} else if criterion.Check == nil && !found.Partial {
			items = append(items, record.GradeItem{ID: criterion.ID, Text: g.Voice.Read(criterion.Text)})
		}
	}
	var requests Requests
	switch {
	case len(items) < len(w.Unmarked()):
		requests.Ticket = g.askMentor(w, strings.Join(found.Unchecked, "; "))
	case len(items) > 0 && !g.LLM:
		requests.Ticket = g.askMentor(w, noLLM)
	}
	if len(items) > 0 && g.LLM {
		requests.Effects = []record.Effect{g.askLLM(w, projectKey(w), items, found.Work, w.Task.Indicators)}
	}
	return requests
}

// Snapshots reads a deliverable as it was judged. It returns "" for one that is not kept.
type Snapshots func(evaluationID, deliverable string) (string, error)

// ProjectText returns all of a project's deliverables as they were judged.
func (w Work) ProjectText(read Snapshots) (string, error) {
	var parts []string
	for _, snapshot := range w.Snapshots {
		content, err := read(w.ID, snapshot.Deliverable)
		if err != nil {
			return "", err
		}
		parts = append(parts, content)
	}
	return strings.Join(parts, "\n\n"), nil
}
