package llm

import (
	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

type openAI struct{}

func (openAI) request(s settings.LLM, x exchange) effect.Request {
	const room, moreRoom = 4096, 16_384
	messages := []any{map[string]string{"role": "system", "content": x.prompt.text}}
	for i, turn := range x.turns {
		messages = append(messages, map[string]string{"role": [...]string{"user", "assistant"}[i%2], "content": turn})
	}
	body := map[string]any{"model": s.Model, "messages": messages, s.TokenField: room}
	if x.roomy {
		body[s.TokenField] = moreRoom
	}
	switch s.JSONMode {
	case "json_schema":
		body["response_format"] = map[string]any{
			"type": "json_schema", "json_schema": map[string]any{"name": x.prompt.name, "strict": true, "schema": x.schema},
		}
	case "json_object":
		body["response_format"] = map[string]any{"type": "json_object"}
	}
	request := effect.Request{URL: s.BaseURL + "/chat/completions", Header: map[string]string{}, Body: encode.JSON(body)}
	if s.APIKey != "" {
		request.Header["Authorization"] = "Bearer " + s.APIKey
	}
	return request
}

func (openAI) completion(body gjson.Result) completion {
	var c completion
	c.usage.InputTokens, c.usage.OutputTokens = tokens(body.Get("usage.prompt_tokens")), tokens(body.Get("usage.completion_tokens"))
	choice := body.Get("choices.0")
	switch reason := choice.Get("finish_reason").Str; {
	case reason == "content_filter" || choice.Get("message.refusal").Str != "":
		c.ending = refused
	case reason == "length":
		c.ending = cutOff
	case reason == "stop" || reason == "": // some compatible servers give none
		c.text = choice.Get("message.content").Str
	}
	return c
}

func (openAI) trouble(body gjson.Result, _ calendar.Time) (spent bool, wait calendar.Duration) {
	const noMoney = "insufficient_quota"
	return body.Get("error.type").Str == noMoney || body.Get("error.code").Str == noMoney, 0
}
