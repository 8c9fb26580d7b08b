package domain

import (
	"encoding/json"
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/coaching"
	"stepwell/domain/course"
	"stepwell/domain/grading"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
)

// inspectPatience is how long a time-out, a 429 or a 5xx from a learner's site is retried before it counts.
const inspectPatience = 15 * calendar.Second

func (t *turn) submitProject(e *Event, s Sitting, deliverables map[string]json.RawMessage) error {
	handed, err := grading.ReadDeliverables(s.Task, deliverables, "data.deliverables")
	if err != nil {
		return err
	}
	inspect := &record.Inspect{Deliverables: handed}
	var marks []record.Mark
	var claims []record.Claim
	for _, criterion := range s.Task.Rubric {
		marks = append(marks, record.Mark{ID: criterion.ID})
		if !slices.ContainsFunc(claims, func(c record.Claim) bool { return c.Indicator == criterion.Indicator }) {
			claims = append(claims, t.Model.ClaimProject(s.Task.ID, criterion.Indicator, t.At, s.Course.Policy.FreshAfter))
		}
		if criterion.Check != nil {
			inspect.Checks = append(
				inspect.Checks,
				record.Check{Check: *criterion.Check, CriterionID: criterion.ID, Criterion: t.staffName(criterion.Text)},
			)
		}
	}
	inspect.Starter = []string{t.voice.Read(s.Task.Starter), t.voice.Read(s.Task.Body)}
	inspect.Examples = t.examplesFor(s.Paper)
	w := t.handIn(e, s, marks)
	w.Claims = claims
	t.start(record.Effect{
		Key: "inspect/" + w.ID, Patience: inspectPatience, Inspect: inspect,
		Subject: record.Subject{EvaluationID: w.ID, TaskID: w.TaskID, Attempt: w.Attempt},
	})
	t.save(w)
	return nil
}

// examplesFor returns the worked examples that a project could be copied from, its own first.
func (t *turn) examplesFor(p Paper) []string {
	const bytesMax = 2 * course.TextBytesMax
	examples, size := []string{t.voice.Read(p.Task.Example)}, 0
	for i := range p.Course.Tasks {
		if task := &p.Course.Tasks[i]; task != p.Task && task.Example != nil {
			example := t.voice.Read(task.Example)
			if size += len(example); size <= bytesMax {
				examples = append(examples, example)
			}
		}
	}
	return examples
}

func (t *turn) takeInspection(r *record.Result) error {
	w, err := t.workOf(r.Effect.Subject.EvaluationID)
	if err != nil {
		return err
	}
	found := r.Inspection
	if found == nil {
		found = &record.Inspection{Partial: true, Unchecked: []string{r.Failure.Reason}}
	}
	w.Snapshots, w.Passage = found.Snapshots, found.Passage
	for _, snapshot := range found.Snapshots {
		if snapshot.URL != "" {
			t.Watch.Name(snapshot.URL, snapshot.Digest, t.At)
		}
	}
	switch untouched := len(w.Unmarked()) == len(w.Marks); {
	case !w.Pending(): // a mentor was quicker
		t.save(w)
		return nil
	case len(found.Faults) > 0 && untouched:
		return t.void(w, found.Faults)
	case len(found.Faults) > 0:
		found = &record.Inspection{Partial: true, Unchecked: []string{"a link did not open"}}
	}
	if err := t.doubtIfCopied(w, found.Overlaps); err != nil {
		return err
	}
	t.judgeProject(w, found)
	return t.settle(w, nil)
}

// judgeProject takes the checks' judgements, and passes on the rest: to the LLM if it can see all
// the work and no check was meant to decide, or else to a mentor.
func (t *turn) judgeProject(w work, found *record.Inspection) {
	var items []record.GradeItem
	for _, criterion := range w.Task.Rubric {
		switch judgement, checked := found.Judgements[criterion.ID]; {
		case w.Mark(criterion.ID).Judgement != nil:
		case checked:
			w.Mark(criterion.ID).Judgement = vetted(judgement, w)
		case criterion.Check == nil && !found.Partial:
			items = append(items, record.GradeItem{ID: criterion.ID, Text: t.voice.Read(criterion.Text)})
		}
	}
	if len(items) < len(w.Unmarked()) {
		t.askMentorToGrade(w, strings.Join(found.Unchecked, "; "))
	}
	if len(items) > 0 {
		t.grade(w, "", items, found.Work, w.Task.Indicators)
	}
}

// void ends an attempt whose link did not open. That says nothing about skill, so it costs nothing.
func (t *turn) void(w work, faults []record.LinkFault) error {
	w.Faults, w.Outcome, t.replan = faults, record.Revise, true
	t.Progress.Refund(w.TaskID)
	if t.Watch.Clue = coaching.Environment; t.Progress.Tasks[w.TaskID].Faults >= t.course.Policy.FailureLimit {
		t.Watch.Raise(coaching.Trouble{Trigger: coaching.Failures, TaskID: w.TaskID})
	}
	err := t.giveFeedback(w, nil, false)
	t.save(w)
	return err
}

// weighProject gives one piece for each indicator. It supersedes the project's earlier piece,
// and takes over its independence.
func (t *turn) weighProject(w work) error {
	var pieces []record.Evidence
	correction := false
	for i := range w.Claims {
		claim := &w.Claims[i]
		correction = correction || claim.EvidenceID != ""
		ledger, err := t.ledger(claim.Indicator)
		if err != nil {
			return err
		}
		live := mastery.Live(ledger)
		if n := slices.IndexFunc(live, func(p record.Evidence) bool {
			return p.Kind == record.ProjectWork && p.TaskID == w.TaskID && p.Indicator == claim.Indicator
		}); n >= 0 {
			if live[n].At > w.At { // a later revision speaks for the project now
				continue
			}
			claim.EvidenceID, claim.Independent = live[n].ID, live[n].Independent
		}
		p := grading.ProjectEvidence(w.Evaluation, *claim, w.Task, w.passMark())
		p.ID = t.newID("evd")
		pieces, claim.EvidenceID = append(pieces, p), p.ID
	}
	return t.admit(pieces, correction)
}
