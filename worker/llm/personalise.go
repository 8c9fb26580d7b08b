package llm

import (
	"context"
	"errors"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/record"
	"stepwell/worker/effect"
)

var personalisePrompt = lazyPrompt("personalise")

// Personalise asks for a scene and an example that put a task among the learner's interests.
func (c *Client) Personalise(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	// The setting is kept in the learner's state, which is encoded on every input.
	const runesMax = 800
	p := try.Personalise
	var outcome effect.Outcome
	err := c.ask(ctx, question{
		member: try.Member,
		budget: optionalShare(p.Budget),
		prompt: personalisePrompt(),
		schema: object(property{"scene", textSchema}, property{"example", textSchema}),
		data: ordered{
			{"course", p.Course},
			{"guidance", p.Guidance},
			{"title", p.Title},
			{"objective", p.Objective},
			{"skills", p.Skills},
			{"language", p.Language},
			{"interests", p.Interests},
		},
		accept: func(reply gjson.Result, _ string) error {
			setting := record.Setting{
				Scene:   safeRemark(reply.Get("scene"), p.Guidance),
				Example: safeRemark(reply.Get("example"), p.Guidance),
			}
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
