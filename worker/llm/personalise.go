package llm

import (
	"context"
	"errors"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/record"
	"stepwell/worker/effect"
)

var personalisePrompt = loadPrompt("personalise")

// Personalise asks for a setting. A setting is optional, so it stops at half of each budget and leaves the rest to grading.
func (c *Client) Personalise(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	// The setting is kept in the learner's state, which is encoded on every input.
	const runesMax = 800
	p := try.Personalise
	var outcome effect.Outcome
	err := c.ask(ctx, question{
		member: try.Member,
		budget: record.Budget{PerLearner: p.Budget.PerLearner / 2, PerCourse: p.Budget.PerCourse / 2},
		prompt: personalisePrompt,
		schema: object(property{"scene", textSchema}, property{"example", textSchema}),
		data: map[string]any{
			"title":     p.Title,
			"objective": p.Objective,
			"skills":    p.Skills,
			"interests": p.Interests,
			"language":  p.Language,
		},
		accept: func(reply gjson.Result) error {
			setting := record.Setting{Scene: linkFree(reply.Get("scene").Str), Example: linkFree(reply.Get("example").Str)}
			if setting.Scene == "" || utf8.RuneCountInString(setting.Scene+setting.Example) > runesMax {
				return errors.New("it needs a scene with no link, and under 120 words in all")
			}
			outcome.Setting = &setting
			return nil
		},
	})
	if unusable, ok := errors.AsType[effect.UnusableError](err); ok {
		return effect.Failed(unusable.Error()), nil
	}
	return outcome, err
}
