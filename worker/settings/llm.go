package settings

import (
	"stepwell/domain/calendar"
	"stepwell/domain/fault"
)

const (
	llmTimeoutDefault = 30 * calendar.Second
	llmTimeoutMax     = 5 * calendar.Minute
)

// LLM says which model to call, and how.
type LLM struct {
	// Provider is "gemini", "openai", or empty if there is no LLM.
	Provider string
	BaseURL  string
	Model    string
	APIKey   string
	Timeout  calendar.Duration

	// ThinkingLevel is for Gemini. If it is empty, none is sent.
	ThinkingLevel string
	// TokenField is the name under which an OpenAI-compatible server takes the cap on its output.
	TokenField string
	// JSONMode is how such a server is asked for JSON.
	JSONMode string
}

var defaultBaseURLs = map[string]string{
	"gemini": "https://generativelanguage.googleapis.com/v1beta",
	"openai": "https://api.openai.com/v1",
}

func (r *reader) llm() LLM {
	provider := r.choice("LLM_PROVIDER", "none", "gemini", "openai")
	defaultBaseURL, isProvider := defaultBaseURLs[provider]
	if !isProvider {
		return LLM{}
	}
	llm := LLM{
		Provider:      provider,
		BaseURL:       r.baseURL("LLM_BASE_URL", defaultBaseURL),
		Model:         r.text("LLM_MODEL"),
		APIKey:        r.text("LLM_API_KEY"),
		ThinkingLevel: r.choice("LLM_THINKING_LEVEL", "low", "minimal", "medium", "high", "xhigh", "default"),
		TokenField:    r.choice("LLM_TOKEN_FIELD", "max_completion_tokens", "max_tokens"),
		JSONMode:      r.choice("LLM_JSON_MODE", "json_schema", "json_object", "none"),
	}
	if llm.ThinkingLevel == "default" {
		llm.ThinkingLevel = ""
	}
	if llm.Model == "" {
		r.problems.Add("LLM_MODEL", fault.Required, "must name a model when LLM_PROVIDER is set")
	}
	llm.Timeout = r.llmTimeout("LLM_TIMEOUT")
	return llm
}

func (r *reader) llmTimeout(name string) calendar.Duration {
	if r.text(name) == "" {
		return llmTimeoutDefault
	}
	var timeout calendar.Duration
	err := timeout.UnmarshalText([]byte(r.text(name)))
	if err != nil || timeout > llmTimeoutMax {
		r.problems.Add(name, fault.OutOfRange, "must be a duration from 1s to 5m")
		return llmTimeoutDefault
	}
	return timeout
}
