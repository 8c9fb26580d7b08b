// Package app puts the Worker's parts together on a Platform: the Workers runtime in production,
// and SQLite with a supplied clock in tests.
package app

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"strings"

	"stepwell/d1"
	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/agent"
	"stepwell/worker/api"
	"stepwell/worker/auth"
	"stepwell/worker/cache"
	"stepwell/worker/catalog"
	"stepwell/worker/effect"
	"stepwell/worker/llm"
	"stepwell/worker/notify"
	"stepwell/worker/settings"
	"stepwell/worker/store"
	"stepwell/worker/support"
	"stepwell/worker/verify"
	"stepwell/worker/xapi"
)

// Platform is all that the Worker needs from where it runs.
type Platform struct {
	Getenv  func(string) string
	Now     func() calendar.Time
	Sleep   func(calendar.Duration)
	DB      d1.DB
	Objects api.Objects
	Fetch   effect.Fetch
	Runtime func() json.RawMessage
}

// What an isolate remembers, counted as text: some thousands of tokens, and some hundreds of learners.
const (
	tokenBytesMax = 512 << 10
	stateBytesMax = 1536 << 10
)

// App is one instance of the Worker.
type App struct {
	Handler  http.Handler
	LogLevel slog.Level

	edge     *api.Edge
	services *agent.Services
	states   *cache.Cache[string, *domain.State]
}

// New reads the settings and builds the Worker. With bad settings it still runs, to say what is wrong.
func New(p Platform) *App {
	s, misconfigured := settings.Read(p.Getenv)
	courses := catalog.New(p.DB, p.Now)
	edge := &api.Edge{
		Keys:    auth.Keys{AdminTokens: s.AdminTokens, TokenSecrets: s.TokenSecrets, Known: cache.New[string, auth.Grant](tokenBytesMax)},
		Mentors: &auth.Mentors{Store: p.DB},
		Limiter: &api.Limiter{PerMinute: s.RatePerMinute}, Origins: s.AllowedOrigins, Misconfigured: misconfigured,
		DB: p.DB, Catalog: courses, Objects: p.Objects, Now: p.Now, Runtime: p.Runtime,
	}
	model := &llm.Client{Settings: s.LLM, Fetch: p.Fetch, Meter: p.DB, Now: p.Now}
	services := effect.Services{ByName: s.Services, Fetch: p.Fetch}
	runners := runners{
		llm:     model,
		support: support.NewResponder(courses, p.DB, model, services, p.Now),
		webhook: &notify.Sender{Settings: s.Webhook, Fetch: p.Fetch, Now: p.Now},
		xapi:    &xapi.Sender{Settings: s.XAPI, Fetch: p.Fetch, Now: p.Now},
		verifier: &verify.Verifier{
			Fetch: p.Fetch, Services: services, Fingerprints: p.DB, Now: p.Now,
			AllowPrivate: s.AllowPrivateFetch, GitHubAPI: s.GitHubAPI, GitHubToken: s.GitHubToken,
		},
	}
	edge.Probes = []api.Probe{
		{Name: "settings", Try: func(context.Context) effect.Finding { return judge(s) }},
		{Name: "llm", Try: model.Probe}, {Name: "webhook", Try: runners.webhook.Probe}, {Name: "xapi", Try: runners.xapi.Probe},
	}
	shared := &agent.Services{
		Catalog: courses, Effects: runners.table(), Now: p.Now, Sleep: p.Sleep, DB: p.DB, AskToForget: edge.AskToForget,
		HasLLM: s.LLM.Provider != "", Subscribers: subscribers(s),
	}
	return &App{
		Handler:  edge.Handler(),
		LogLevel: s.LogLevel,
		edge:     edge,
		services: shared,
		states:   cache.New[string, *domain.State](stateBytesMax),
	}
}

// judge names the valid settings that a live service should not be left with.
func judge(s settings.Settings) effect.Finding {
	var doubts []string
	if s.AllowPrivateFetch {
		doubts = append(doubts, "ALLOW_PRIVATE_FETCH is for local use only")
	}
	if len(s.AdminTokens) > 1 || len(s.TokenSecrets) > 1 || len(s.Webhook.Keys) > 1 {
		doubts = append(doubts, "a _PREVIOUS secret is still valid; remove it once the rotation is over")
	}
	if len(doubts) > 0 {
		return effect.Doubtful.Because("%s", strings.Join(doubts, "; "))
	}
	return effect.Sound.Because("every setting is valid")
}

// Sweep is the cron job.
func (a *App) Sweep(ctx context.Context) error { return a.edge.Sweep(ctx) }

// Object is a learner's Durable Object, for the length of one call.
type Object struct {
	Name    string
	Storage store.Storage
	// Spawn has Run called with Job and this input, in a call of its own.
	Spawn func(input string)
}

// Entry says why an object is running.
type Entry string

// The entries.
const (
	Request Entry = "request"
	Alarm   Entry = "alarm"
	Job     Entry = "job"
)

// Run is the one way into a learner's object.
func (a *App) Run(ctx context.Context, o Object, entry Entry, input string) (string, error) {
	opened, err := store.Open(o.Storage, a.states)
	if err != nil {
		return "", err
	}
	learner := &agent.Agent{Services: a.services, Store: opened, Spawn: func(job store.Job) { o.Spawn(string(encode.JSON(job))) }}
	switch entry {
	case Request:
		return api.Object{Agent: learner, Name: o.Name, Limiter: a.edge.Limiter}.Serve(ctx, input), nil
	case Alarm:
		if opened.Erasing { // nothing else is left to do
			_, err := learner.Purge(ctx)
			return "", err
		}
		return "", learner.Alarm(ctx)
	default:
		var job store.Job
		if err := json.Unmarshal([]byte(input), &job); err != nil {
			return "", err
		}
		return "", learner.RunJob(ctx, job)
	}
}
