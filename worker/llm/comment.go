package llm

import (
	"context"
	"errors"

	"github.com/tidwall/gjson"

	"stepwell/worker/effect"
)

var commentPrompt = loadPrompt("comment")

// Comment asks for what a learner is to read about an answer that has its score already.
func (c *Client) Comment(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	request := try.Comment
	data := briefData(request.Brief)
	data["items"] = map[string]any{itemKey(0): map[string]any{"text": request.Question, "score": request.Score}}
	data["language"] = request.Language
	data["work"] = request.Work

	var outcome effect.Outcome
	err := c.ask(ctx, question{
		member: try.Member,
		budget: spare(request.Budget),
		prompt: commentPrompt,
		data:   data,
		schema: object(property{itemKey(0), object(property{"feedback", textSchema})}),
		accept: func(reply gjson.Result) error {
			// The learner has the stock words, so a missing comment is not worth a repair.
			outcome.Comment = linkFree(reply.Get(itemKey(0) + ".feedback").Str)
			return nil
		},
	})
	if _, unusable := errors.AsType[effect.UnusableError](err); err != nil && !unusable {
		return effect.Outcome{}, err
	}
	outcome.Quiet = outcome.Comment == ""
	return outcome, nil
}
