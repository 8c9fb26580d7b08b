package llm

import (
	"context"
	"errors"

	"github.com/tidwall/gjson"

	"stepwell/worker/effect"
)

var commentPrompt = lazyPrompt("comment")

// Comment asks for what a learner is to read about an answer that has its score already.
func (c *Client) Comment(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	request := try.Comment
	data := append(briefData(request.Brief), ordered{
		{"items", map[string]any{itemKey(0): map[string]any{"text": request.Question, "score": request.Score}}},
		{"language", request.Language},
		{"work", request.Work},
	}...)

	var outcome effect.Outcome
	err := c.ask(ctx, question{
		member: try.Member,
		budget: optionalShare(request.Budget),
		prompt: commentPrompt(),
		data:   data,
		schema: object(property{itemKey(0), object(property{"feedback", textSchema}, property{"notes", notesSchema()})}),
		accept: func(reply gjson.Result, _ string) error {
			// The learner has the stock words, so a missing comment is not worth a repair.
			outcome.Comment = safeRemark(reply.Get(itemKey(0)+".feedback"), request.Guidance)
			outcome.Notes = readNotes(reply.Get(itemKey(0)+".notes"), request.Work, request.Guidance)
			return nil
		},
	})
	if _, unusable := errors.AsType[effect.UnusableError](err); err != nil && !unusable {
		return effect.Outcome{}, err
	}
	outcome.Quiet = outcome.Comment == "" && len(outcome.Notes) == 0
	return outcome, nil
}
