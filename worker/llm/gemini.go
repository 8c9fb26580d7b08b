package llm

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/domain/pattern"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

// gemini is the wire format of Google's generateContent.
type gemini struct{}

// takesNoThinkingLevel matches the models from before Gemini 3, which refuse a request that has one.
var takesNoThinkingLevel = pattern.Lazy(`(?i)^(gemini-[12]|gemma-[123]n?)\b`)

func (gemini) room() room { return room{usual: 16_384, most: 65_536} }

func (gemini) request(s settings.LLM, talk conversation) effect.Request {
	model := strings.TrimPrefix(s.Model, "models/")
	config := map[string]any{
		"responseMimeType":   "application/json",
		"responseJsonSchema": talk.schema,
		"maxOutputTokens":    talk.outputTokensMax,
	}
	if s.ThinkingLevel != "" && !takesNoThinkingLevel().MatchString(model) {
		config["thinkingConfig"] = map[string]any{"thinkingLevel": strings.ToUpper(s.ThinkingLevel)}
	}
	roles := []string{"user", "model"}
	var contents []any
	for i, turn := range talk.turns {
		contents = append(contents, map[string]any{"role": roles[i%2], "parts": geminiParts(turn)})
	}
	return effect.Request{
		URL:    s.BaseURL + "/models/" + url.PathEscape(model) + ":generateContent",
		Header: map[string]string{"x-goog-api-key": s.APIKey},
		Body: encode.JSON(map[string]any{
			"systemInstruction": map[string]any{"parts": geminiParts(talk.prompt.text)},
			"contents":          contents,
			"generationConfig":  config,
		}),
	}
}

func geminiParts(text string) []any { return []any{map[string]any{"text": text}} }

func (gemini) readCompletion(body gjson.Result) completion {
	c := completion{model: modelName(body.Get("modelVersion"))}
	usage := body.Get("usageMetadata")
	c.usage.InputTokens = tokenCount(usage.Get("promptTokenCount"))
	c.usage.OutputTokens = tokenCount(usage.Get("candidatesTokenCount")) + tokenCount(usage.Get("thoughtsTokenCount"))
	candidate := body.Get("candidates.0")
	switch candidate.Get("finishReason").Str {
	case "STOP":
		c.text = geminiText(candidate)
	case "MAX_TOKENS", "CONTINUATION":
		c.ending = cutOff
	case "SAFETY", "RECITATION", "LANGUAGE", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII":
		c.ending = refused
	default:
		// Google keeps adding reasons. Only STOP vouches for the text, so with any other it is left out.
		if body.Get("promptFeedback.blockReason").Exists() {
			c.ending = refused
		}
	}
	return c
}

// geminiText joins the parts of a reply, and leaves out the model's thoughts.
func geminiText(candidate gjson.Result) string {
	var text strings.Builder
	for _, part := range candidate.Get("content.parts").Array() {
		if !part.Get("thought").Bool() {
			text.WriteString(part.Get("text").Str)
		}
	}
	return text.String()
}

func (gemini) readError(body gjson.Result, now calendar.Time) (quotaSpent bool, wait calendar.Duration) {
	quotaSpent = body.Get("error.code").Int() == http.StatusPaymentRequired
	for _, detail := range body.Get("error.details").Array() {
		if delay, err := time.ParseDuration(detail.Get("retryDelay").Str); err == nil {
			wait = max(wait, min(calendar.Duration(delay.Milliseconds()), calendar.Day))
		}
		// A daily quota comes back at midnight in California, however short a delay the error names.
		if strings.Contains(detail.Get("violations.#.quotaId").Raw, "PerDay") {
			quotaSpent = true
			wait = calendar.Zone("America/Los_Angeles").NextMidnight(now).Since(now)
		}
	}
	return quotaSpent, wait
}
