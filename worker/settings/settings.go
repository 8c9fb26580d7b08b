// Package settings reads the operator's settings, and refuses bad ones by name.
package settings

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

const (
	secretLengthMin      = 32
	defaultRatePerMinute = 600
	defaultLLMTimeout    = 30 * calendar.Second
	llmTimeoutMax        = 5 * calendar.Minute
)

// Settings is all that an operator can set.
type Settings struct {
	// AdminTokens and TokenSecrets hold the current value, then the previous one during a rotation.
	AdminTokens    []string
	TokenSecrets   []string
	AllowedOrigins []string
	RatePerMinute  int
	LogLevel       slog.Level

	LLM               LLM
	Webhook           Webhook
	XAPI              XAPI
	Services          map[string]Service
	AllowPrivateFetch bool
	GitHubToken       string
	GitHubAPI         string
}

// LLM says which model to call, and how.
type LLM struct {
	Provider string // "" for none, "gemini" or "openai"
	BaseURL  string
	Model    string
	APIKey   string
	Timeout  calendar.Duration

	ThinkingLevel string // for Gemini; "" to send none
	TokenField    string // for OpenAI-compatible servers: the name of the cap on output
	JSONMode      string // for OpenAI-compatible servers
}

// Webhook says where messages and tickets are announced.
type Webhook struct {
	URL  string // "" for nowhere
	Keys [][]byte
}

// XAPI says which learning record store to tell, and by what names.
type XAPI struct {
	Endpoint string // "" for none
	Auth     string
	HomePage string
}

// Service is an outside verifier, code runner or lookup.
type Service struct {
	URL           string `json:"url" doc:"required"`
	Description   string `json:"description"`
	Authorization string `json:"authorization"`
}

type reader struct {
	get      func(string) string
	problems fault.Problems
}

// Read reads every setting. Its error names each bad one and never repeats a value, which may be a secret.
func Read(getenv func(string) string) (Settings, error) {
	r := &reader{get: func(name string) string { return strings.TrimSpace(getenv(name)) }}
	s := Settings{
		AdminTokens:       r.secrets("ADMIN_TOKEN"),
		TokenSecrets:      r.secrets("TOKEN_SECRET"),
		AllowedOrigins:    r.origins("ALLOWED_ORIGINS"),
		RatePerMinute:     r.count("RATE_LIMIT_PER_MINUTE", defaultRatePerMinute),
		LLM:               r.llm(),
		Webhook:           r.webhook(),
		XAPI:              r.xapi(),
		Services:          r.services("SERVICES"),
		AllowPrivateFetch: r.choice("ALLOW_PRIVATE_FETCH", "false", "true") == "true",
		GitHubToken:       r.get("GITHUB_TOKEN"),
		GitHubAPI:         r.baseURL("GITHUB_API_URL", "https://api.github.com"),
	}
	s.LogLevel = logLevels[r.choice("LOG_LEVEL", "info", "debug", "warn", "error")]
	if len(r.problems) == 0 {
		return s, nil
	}
	var details []string
	for _, p := range r.problems {
		details = append(details, p.Path+" "+p.Message)
	}
	refusal := fault.New(fault.Unavailable, "misconfigured", "%s", strings.Join(details, "; "))
	refusal.Problems = r.problems
	return s, refusal
}

var logLevels = map[string]slog.Level{"debug": slog.LevelDebug, "info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError}

func (r *reader) secrets(name string) []string {
	var secrets []string
	for _, variable := range []string{name, name + "_PREVIOUS"} {
		switch secret := r.get(variable); {
		case len(secret) >= secretLengthMin:
			secrets = append(secrets, secret)
		case secret != "" || variable == name:
			r.problems.Add(variable, fault.Required, "must be set to %d characters or more", secretLengthMin)
		}
	}
	return secrets
}

// choice returns one of the options, the first if nothing is set.
func (r *reader) choice(name string, options ...string) string {
	value := cmp.Or(strings.ToLower(r.get(name)), options[0])
	if !slices.Contains(options, value) {
		r.problems.Add(name, fault.Malformed, "must be one of %s", strings.Join(options, ", "))
	}
	return value
}

func (r *reader) count(name string, fallback int) int {
	n, err := strconv.Atoi(cmp.Or(r.get(name), strconv.Itoa(fallback)))
	if err != nil || n < 1 {
		r.problems.Add(name, fault.OutOfRange, "must be a whole number above 0")
		return fallback
	}
	return n
}

func isWebURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
}

func (r *reader) baseURL(name, fallback string) string {
	value := cmp.Or(r.get(name), fallback)
	if !isWebURL(value) {
		r.problems.Add(name, fault.Malformed, "must be an http or https URL")
	}
	return strings.TrimRight(value, "/")
}

func (r *reader) origins(name string) []string {
	origins := strings.FieldsFunc(strings.ToLower(r.get(name)), func(c rune) bool { return c == ',' || c == ' ' })
	for i, origin := range origins {
		origins[i] = strings.TrimSuffix(origin, "/")
		if origin != "*" && (!isWebURL(origin) || strings.Count(origins[i], "/") != 2) {
			r.problems.Add(name, fault.Malformed, "must list origins like https://learn.example.org, with no path")
			return nil
		}
	}
	return origins
}

var defaultBaseURLs = map[string]string{
	"gemini": "https://generativelanguage.googleapis.com/v1beta",
	"openai": "https://api.openai.com/v1",
}

func (r *reader) llm() LLM {
	provider := r.choice("LLM_PROVIDER", "none", "gemini", "openai")
	if defaultBaseURLs[provider] == "" {
		return LLM{}
	}
	llm := LLM{
		Provider: provider, BaseURL: r.baseURL("LLM_BASE_URL", defaultBaseURLs[provider]),
		Model: r.get("LLM_MODEL"), APIKey: r.get("LLM_API_KEY"), Timeout: defaultLLMTimeout,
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
	timeout := r.get("LLM_TIMEOUT")
	if timeout != "" && (llm.Timeout.UnmarshalText([]byte(timeout)) != nil || llm.Timeout > llmTimeoutMax) {
		r.problems.Add("LLM_TIMEOUT", fault.OutOfRange, "must be a duration from 1s to 5m")
	}
	return llm
}

func (r *reader) webhook() Webhook {
	const keyBytesMin, keyBytesMax = 24, 64
	hook := Webhook{URL: r.get("WEBHOOK_URL")}
	if hook.URL == "" {
		return hook
	}
	if !isWebURL(hook.URL) {
		r.problems.Add("WEBHOOK_URL", fault.Malformed, "must be an http or https URL")
	}
	for i, name := range []string{"WEBHOOK_SECRET", "WEBHOOK_SECRET_PREVIOUS"} {
		key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(r.get(name), "whsec_"))
		if err == nil && keyBytesMin <= len(key) && len(key) <= keyBytesMax {
			hook.Keys = append(hook.Keys, key)
		} else if i == 0 || r.get(name) != "" {
			r.problems.Add(name, fault.Malformed, "must be whsec_ and the base64 of %d to %d random bytes", keyBytesMin, keyBytesMax)
		}
	}
	return hook
}

func (r *reader) xapi() XAPI {
	if r.get("XAPI_ENDPOINT") == "" {
		return XAPI{}
	}
	store := XAPI{Endpoint: strings.TrimSuffix(r.baseURL("XAPI_ENDPOINT", ""), "/statements"), Auth: r.get("XAPI_AUTH")}
	if scheme, credentials, _ := strings.Cut(
		store.Auth,
		" ",
	); scheme != "" && credentials == "" ||
		strings.ContainsAny(store.Auth, "\r\n") {
		r.problems.Add("XAPI_AUTH", fault.Malformed, "must be a whole Authorization value, like Basic and the base64 of key:secret")
	}
	if endpoint, err := url.Parse(store.Endpoint); err == nil && isWebURL(store.Endpoint) {
		store.HomePage = r.baseURL("XAPI_HOME_PAGE", endpoint.Scheme+"://"+endpoint.Host)
	}
	return store
}

func (r *reader) services(name string) map[string]Service {
	var raw map[string]json.RawMessage
	if json.Unmarshal([]byte(cmp.Or(r.get(name), "{}")), &raw) != nil {
		r.problems.Add(name, fault.Malformed, "must be a JSON object of {url, description, authorization?} by name")
	}
	services := map[string]Service{}
	for _, key := range slices.Sorted(maps.Keys(raw)) {
		var service Service
		if document.Unmarshal(raw[key], &service) != nil || !isWebURL(service.URL) {
			r.problems.Add(
				fmt.Sprintf("%s.%s", name, key),
				fault.Malformed,
				"must be {url, description, authorization?}, with an http or https URL",
			)
		}
		services[key] = service
	}
	return services
}
