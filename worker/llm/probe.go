package llm

import (
	"context"

	"stepwell/worker/effect"
)

// Probe asks the model one small question in the way that grading does. It is counted against no course.
func (c *Client) Probe(ctx context.Context) effect.Finding {
	if c.Settings.Provider == "" {
		return effect.Off.Because("LLM_PROVIDER is none, so open work goes to mentors")
	}
	answer, err := c.call(ctx, conversation{
		prompt: prompt{name: "probe", text: `Reply with a JSON object whose one member, "word", is the word in the message.`},
		turns:  []string{`{"word":"ready"}`},
		schema: object(property{"word", textSchema}),
	}, c.Settings.Timeout)
	if err != nil {
		return effect.Broken.Because("%v", err)
	}
	reply, err := findObject(answer.text)
	if err != nil || !reply.Get("word").Exists() {
		return effect.Broken.Because("%s answered, but not with the JSON that it was asked for", c.Settings.Model)
	}
	return effect.Sound.Because("%s answered with JSON", c.Settings.Model)
}
