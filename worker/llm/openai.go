package llm

import (
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

// openAI is the wire format of OpenAI's chat completions, which many other servers speak too.
type openAI struct{}

// workersAIPrefix starts the name of each model that Cloudflare runs.
const workersAIPrefix = "@cf/"

// room starts low, since many servers refuse a cap that does not fit in their context beside the prompt.
// OpenAI advises 25,000 tokens or more for a model that thinks.
func (openAI) room() room { return room{usual: 4096, most: 32_768} }

func (openAI) request(s settings.LLM, talk conversation) effect.Request {
	roles := []string{"user", "assistant"}
	messages := []map[string]string{{"role": "system", "content": talk.prompt.text}}
	for i, turn := range talk.turns {
		messages = append(messages, map[string]string{"role": roles[i%2], "content": turn})
	}
	body := map[string]any{"model": s.Model, "messages": messages, s.TokenField: talk.outputTokensMax}
	switch s.JSONMode {
	case "json_schema":
		body["response_format"] = map[string]any{
			"type":        "json_schema",
			"json_schema": map[string]any{"name": talk.prompt.name, "strict": true, "schema": talk.schema},
		}
	case "json_object":
		body["response_format"] = map[string]any{"type": "json_object"}
	}
	header := map[string]string{}
	if s.APIKey != "" {
		header["Authorization"] = "Bearer " + s.APIKey
	}
	if strings.HasPrefix(s.Model, workersAIPrefix) {
		// These models are reached through an AI Gateway, which would keep the learner's work in its log.
		header["cf-aig-gateway-id"] = "default"
		header["cf-aig-collect-log"] = "false"
	}
	return effect.Request{URL: s.BaseURL + "/chat/completions", Header: header, Body: encode.JSON(body)}
}

func (openAI) readCompletion(body gjson.Result) completion {
	c := completion{model: modelName(body.Get("model"))}
	c.usage.InputTokens = tokenCount(body.Get("usage.prompt_tokens"))
	c.usage.OutputTokens = tokenCount(body.Get("usage.completion_tokens"))
	choice := body.Get("choices.0")
	reason := choice.Get("finish_reason").Str
	switch {
	case reason == "content_filter" || choice.Get("message.refusal").Str != "":
		c.ending = refused
	case reason == "length":
		c.ending = cutOff
	case reason == "stop" || reason == "":
		// Some compatible servers give no reason for a whole reply, and some send JSON as itself and not in a string.
		c.text = choice.Get("message.content").String()
	}
	return c
}

func (openAI) readError(body gjson.Result, _ calendar.Time) (quotaSpent bool, wait calendar.Duration) {
	const spent = "insufficient_quota"
	const workersAISpent = 3036
	quotaSpent = body.Get("error.type").Str == spent || body.Get("error.code").Str == spent
	return quotaSpent || body.Get("errors.0.code").Int() == workersAISpent, 0
}
