// Package settings reads the operator's settings, and refuses bad ones by name.
package settings

import (
	"log/slog"
)

const ratePerMinuteDefault = 600

// Settings is all that an operator can set.
type Settings struct {
	// AdminTokens and TokenSecrets hold the current value, then the previous one during a rotation.
	AdminTokens    []string
	TokenSecrets   []string
	AllowedOrigins []string
	RatePerMinute  int
	LogLevel       slog.Level
	// PublicURL is where people reach the service. It is empty if nothing needs it.
	PublicURL string

	LLM               LLM
	Mail              Mail
	Webhook           Webhook
	XAPI              XAPI
	Services          map[string]Service
	AllowPrivateFetch bool
	GitHubToken       string
	GitHubAPI         string
}

// Read reads every setting. Its error names each bad one and never repeats a value, which may be a secret.
func Read(getenv func(string) string) (Settings, error) {
	r := &reader{getenv: getenv}
	s := r.all()
	return s, r.err()
}

func (r *reader) all() Settings {
	// It is the shim that acts on this setting.
	r.choice("JURISDICTION", "none", "eu", "us", "fedramp")
	return Settings{
		AdminTokens:       r.secrets("ADMIN_TOKEN"),
		TokenSecrets:      r.secrets("TOKEN_SECRET"),
		AllowedOrigins:    r.origins("ALLOWED_ORIGINS"),
		RatePerMinute:     r.count("RATE_LIMIT_PER_MINUTE", ratePerMinuteDefault),
		LLM:               r.llm(),
		PublicURL:         r.publicURL(),
		Mail:              r.mail(),
		Webhook:           r.webhook(),
		XAPI:              r.xapi(),
		Services:          r.services("SERVICES"),
		AllowPrivateFetch: r.choice("ALLOW_PRIVATE_FETCH", "false", "true") == "true",
		GitHubToken:       r.text("GITHUB_TOKEN"),
		GitHubAPI:         r.baseURL("GITHUB_API_URL", "https://api.github.com"),
		LogLevel:          logLevels[r.choice("LOG_LEVEL", "info", "debug", "warn", "error")],
	}
}

var logLevels = map[string]slog.Level{
	"debug": slog.LevelDebug,
	"info":  slog.LevelInfo,
	"warn":  slog.LevelWarn,
	"error": slog.LevelError,
}
