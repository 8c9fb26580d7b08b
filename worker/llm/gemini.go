package llm

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

type gemini struct{}

func (gemini) request(s settings.LLM, x exchange) effect.Request {
	// Thoughts count against the cap, so it is far above the length of any reply.
	const room, moreRoom = 16_384, 65_536
	parts := func(text string) []any { return []any{map[string]any{"text": text}} }
	var contents []any
	for i, turn := range x.turns {
		contents = append(contents, map[string]any{"role": [...]string{"user", "model"}[i%2], "parts": parts(turn)})
	}
	config := map[string]any{"responseMimeType": "application/json", "responseJsonSchema": x.schema, "maxOutputTokens": room}
	if x.roomy {
		config["maxOutputTokens"] = moreRoom
	}
	if s.ThinkingLevel != "" {
		config["thinkingConfig"] = map[string]any{"thinkingLevel": strings.ToUpper(s.ThinkingLevel)}
	}
	return effect.Request{
		URL:    s.BaseURL + "/models/" + url.PathEscape(strings.TrimPrefix(s.Model, "models/")) + ":generateContent",
		Header: map[string]string{"x-goog-api-key": s.APIKey},
		Body: encode.JSON(map[string]any{
			"systemInstruction": map[string]any{"parts": parts(x.prompt.text)}, "contents": contents, "generationConfig": config,
		}),
	}
}

func (gemini) completion(body gjson.Result) completion {
	var c completion
	usage, candidate := body.Get("usageMetadata"), body.Get("candidates.0")
	c.usage.InputTokens = tokens(usage.Get("promptTokenCount"))
	c.usage.OutputTokens = tokens(usage.Get("candidatesTokenCount")) + tokens(usage.Get("thoughtsTokenCount"))
	switch candidate.Get("finishReason").Str {
	case "STOP":
		var text strings.Builder
		for _, part := range candidate.Get("content.parts").Array() {
			if !part.Get("thought").Bool() {
				text.WriteString(part.Get("text").Str)
			}
		}
		c.text = text.String()
	case "MAX_TOKENS", "CONTINUATION":
		c.ending = cutOff
	case "SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII":
		c.ending = refused
	default: // the list keeps growing, and only STOP is complete
		if body.Get("promptFeedback.blockReason").Exists() {
			c.ending = refused
		}
	}
	return c
}

func (gemini) trouble(body gjson.Result, now calendar.Time) (spent bool, wait calendar.Duration) {
	for _, detail := range body.Get("error.details").Array() {
		if delay, err := time.ParseDuration(detail.Get("retryDelay").Str); err == nil {
			wait = max(wait, min(calendar.Duration(delay.Milliseconds()), calendar.Day))
		}
		if strings.Contains(detail.Get("violations.#.quotaId").Raw, "PerDay") { // however short the delay looks
			spent, wait = true, calendar.Zone("America/Los_Angeles").NextMidnight(now).Since(now)
		}
	}
	return spent || body.Get("error.code").Int() == http.StatusPaymentRequired, wait
}

// tokens reads a count that a broken server could make anything.
func tokens(count gjson.Result) int {
	const countMax = 10_000_000
	return int(min(max(count.Num, 0), countMax))
}
