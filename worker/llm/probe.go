package llm

import (
	"context"
	"errors"

	"stepwell/worker/effect"
)

// Probe asks the model one small question in the way that grading does. It is counted against no course.
func (c *Client) Probe(ctx context.Context) effect.Finding {
	if c.Settings.Provider == "" {
		return effect.Off.Because("LLM_PROVIDER is none, so open work goes to mentors")
	}
	call := func(talk conversation) (completion, error) { return c.call(ctx, talk, c.Settings.Timeout) }
	room := providers[c.Settings.Provider].room()
	talk := conversation{
		prompt:          prompt{name: "probe", text: `Reply with a JSON object whose one member, "word", is the word in the message.`},
		turns:           []string{`{"word":"ready"}`},
		schema:          object(property{"word", textSchema}),
		outputTokensMax: room.usual,
	}
	answer, err := call(talk)
	if answer.ending == cutOff {
		answer, err = withMoreRoom(call, talk, room)
	}
	// This prompt has no learner's text, so the provider's words can be shown.
	if refusal, ok := errors.AsType[providerError](err); ok && refusal.said != "" {
		return effect.Broken.Because("%v. It said: %s", err, refusal.said)
	}
	if err != nil {
		return effect.Broken.Because("%v", err)
	}
	reply, err := findObject(answer.text)
	if err != nil || !reply.Get("word").Exists() {
		return effect.Broken.Because("%s answered, but not with the JSON that it was asked for", c.Settings.Model)
	}
	return effect.Sound.Because("%s answered with JSON", c.Settings.Model)
}
