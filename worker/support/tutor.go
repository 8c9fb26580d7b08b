package support

import (
	"context"
	"log/slog"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/worker/effect"
	"stepwell/worker/llm"
	"stepwell/worker/verify"
)

// Tutor runs the effect of a turn in a learner's dialogue.
type Tutor struct {
	LLM      *llm.Client
	Verifier *verify.Verifier
	Now      func() calendar.Time
}

// Propose checks the learner's draft and asks the LLM for a reply. If the LLM fails it proposes nothing,
// and does not ask to be tried again, since the learner is waiting and the rules have help of their own.
func (t *Tutor) Propose(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	deadline := t.Now().Add(Longest)
	var outcome effect.Outcome
	draft := new(record.Inspection)
	var err error
	if try.Tutor.Draft != nil {
		draft, err = t.Verifier.Preview(ctx, try.Tutor.Draft)
		if err != nil {
			return effect.Outcome{}, err
		}
		// The journal has the draft already, so its text is left out.
		outcome.Inspection = &record.Inspection{Faults: draft.Faults, Judgements: draft.Judgements}
	}
	hasNothingToReview := try.Tutor.Review && draft.Work == ""
	if try.Tutor.Context == nil || hasNothingToReview {
		return outcome, nil
	}
	outcome.Proposal, err = t.LLM.Tutor(ctx, try, withDraft(*try.Tutor.Context, draft), deadline)
	if err != nil {
		slog.Warn("the tutor goes on without the LLM", "course", try.Member.Course, "error", err)
	}
	return outcome, nil
}

// withDraft adds a draft's text, and what the checks found in it, to what the model is shown.
func withDraft(shown record.TutorContext, draft *record.Inspection) record.TutorContext {
	shown.Learner.Draft += draft.Work
	shown.Learner.Checks = map[string]bool{}
	for _, criterion := range shown.Rubric {
		if judgement, checked := draft.Judgements[criterion.ID]; checked {
			shown.Learner.Checks[criterion.Text] = judgement.Score == 1
		}
	}
	return shown
}
