package domain

import (
	"fmt"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// A doubt asks the learner to explain a part of their project, weakens its evidence until they
// have, and shows a mentor why. It never fails or accuses anyone.

func (t *turn) doubtIfCopied(w work, overlaps []record.Overlap) error {
	previous, err := t.previous(w)
	if err != nil {
		return err
	}
	if previous != nil && previous.Doubt != nil && previous.Doubt.Cleared {
		w.Doubt = previous.Doubt // they have answered for this project
	}
	var reasons []string
	for _, overlap := range overlaps {
		source := "a worked example of the course"
		if overlap.LearnerID != "" {
			source = workOfLearner(overlap.LearnerID)
		}
		reasons = append(reasons, fmt.Sprintf("about %.0f%% of its text is also in %s", 100*overlap.Share, source))
	}
	t.doubt(w, reasons)
	return nil
}

func workOfLearner(id string) string { return fmt.Sprintf("the earlier work of learner %q", id) }

// Redactions returns each stored text that names a learner in another's records, and what to put in its place.
func Redactions(learnerID string) map[string]string {
	inJSON := func(text string) string {
		quoted := encode.JSON(text)
		return string(quoted[1 : len(quoted)-1])
	}
	const nobody = "the earlier work of a learner since erased"
	reason, overlap := inJSON(workOfLearner(learnerID)), `{"learnerId":"%s","share":`
	return map[string]string{
		reason:                                  nobody,
		inJSON(reason):                          nobody, // in the body of a webhook
		fmt.Sprintf(overlap, inJSON(learnerID)): fmt.Sprintf(overlap, "(erased)"),
	}
}

func (t *turn) doubtIfContradicted(w work) {
	if _, passes := grading.Score(w.Evaluation, w.Task, w.passMark()); !passes || !w.Pending() {
		return
	}
	var reasons []string
	for _, claim := range w.Claims {
		if t.Model.Of(claim.Indicator).Failing() && grading.ProjectEvidence(w.Evaluation, claim, w.Task, w.passMark()).Supports {
			title := t.staffName(w.Course.Indicator(claim.Indicator).Title)
			reasons = append(reasons, fmt.Sprintf("it is good on “%s”, where the learner's answers keep failing", title))
		}
	}
	t.doubt(w, reasons)
}

func (t *turn) doubt(w work, reasons []string) {
	if len(reasons) == 0 || w.Doubt != nil {
		return
	}
	w.Doubt, t.replan = &record.Doubt{Reasons: reasons}, true
	if w.Passage != "" {
		t.Doubts[w.TaskID] = record.Excerpt{EvaluationID: w.ID, Text: w.Passage}
	}
	t.resolveTickets(func(k record.Ticket) bool { return k.Kind == record.AuthorshipTicket && k.TaskID == w.TaskID })
	t.openTicket(record.Ticket{
		Kind:         record.AuthorshipTicket,
		EvaluationID: w.ID,
		TaskID:       w.TaskID,
		Summary: fmt.Sprintf(
			"“%s” is worth a look: %s. This is a signal, not a finding.",
			t.staffName(w.Task.Title),
			strings.Join(reasons, "; "),
		),
	})
}

// explained notes that the question is answered. It is asked once: if the answer falls short, the ticket is still open.
func (t *turn) explained(explainTask string) {
	delete(t.Doubts, strings.TrimPrefix(explainTask, course.ExplainPrefix))
}

// clearDoubt gives a project's evidence its full strength back. The ticket is for a mentor to close.
func (t *turn) clearDoubt(evaluationID string) error {
	w, err := t.workOf(evaluationID)
	if err != nil || w.Doubt == nil || w.Doubt.Cleared {
		return err
	}
	w.Doubt, t.replan = &record.Doubt{Reasons: w.Doubt.Reasons, Cleared: true}, true
	if t.Doubts[w.TaskID].EvaluationID == w.ID {
		delete(t.Doubts, w.TaskID)
	}
	if slices.ContainsFunc(w.Claims, func(c record.Claim) bool { return c.EvidenceID != "" }) {
		err = t.weighProject(w)
	}
	t.save(w)
	return err
}
