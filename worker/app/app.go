// Package app puts the Worker's parts together on a Platform: the Workers runtime in production,
// and SQLite with a supplied clock in tests.
package app

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"strings"

	"stepwell/d1"
	"stepwell/domain"
	"stepwell/domain/cache"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/worker/agent"
	"stepwell/worker/api"
	"stepwell/worker/auth"
	"stepwell/worker/catalog"
	"stepwell/worker/effect"
	"stepwell/worker/lti"
	"stepwell/worker/mail"
	"stepwell/worker/object"
	"stepwell/worker/ratelimit"
	"stepwell/worker/settings"
	"stepwell/worker/store"
	"stepwell/worker/upkeep"
	"stepwell/worker/wire"
)

// Platform is all that the Worker needs from where it runs.
type Platform struct {
	Getenv  func(string) string
	Now     func() calendar.Time
	Sleep   func(calendar.Duration)
	DB      d1.DB
	Objects wire.Transport
	Fetch   effect.Fetch
	Runtime func() json.RawMessage
	// Sandbox makes a request of the Worker that runs learners' programs.
	Sandbox effect.Fetch
	// SendMail is Cloudflare's own mail.
	SendMail mail.Binding
	// SizeOfD1 returns bytes.
	SizeOfD1 func(context.Context) (int64, error)
	// RSA and ReadPage are called only for LTI.
	RSA      lti.RSA
	ReadPage lti.ReadPage
}

// stateBytesMax counts states as text, so that an isolate remembers some hundreds of learners.
const stateBytesMax = 1536 << 10

// App is one instance of the Worker.
type App struct {
	Handler  http.Handler
	LogLevel slog.Level

	objects  object.Server
	upkeep   upkeep.Service
	mailer   *mail.Service
	services *agent.Services
	slowWork runners
	states   *cache.Cache[string, *domain.State]
}

// New reads the settings and builds the Worker. With bad settings it still runs, to say what is wrong.
func New(p Platform) *App {
	s, misconfigured := settings.Read(p.Getenv)
	courses := catalog.New(p.DB.Courses(), p.DB.Calibrations(), p.Now)
	courses.Sleep = p.Sleep
	limiter := ratelimit.New(s.RatePerMinute)
	objects := wire.Client{Transport: p.Objects}
	rosterWork := upkeep.Service{DB: p.DB, Catalog: courses, Objects: objects, Now: p.Now}
	slowWork := newRunners(p, s, courses)
	keys := auth.NewKeys(s.AdminTokens, s.TokenSecrets)
	slowWork.lti = lti.New(lti.Needs{Settings: s, Upkeep: rosterWork, Tokens: keys, Fetch: p.Fetch, RSA: p.RSA, ReadPage: p.ReadPage})
	mailer := &mail.Service{
		Post:    slowWork.mail.Post,
		DB:      p.DB,
		Catalog: courses,
		Objects: objects,
		Keys:    keys,
		Mentors: auth.NewMentors(p.DB.Mentors()),
		Now:     p.Now,
		Sleep:   p.Sleep,
	}

	edge := &api.Edge{
		Keys:          keys,
		Mentors:       mailer.Mentors,
		Mail:          mailer,
		LTI:           slowWork.lti,
		Limiter:       limiter,
		Services:      slices.Collect(maps.Keys(s.Services)),
		Origins:       s.AllowedOrigins,
		Misconfigured: misconfigured,
		DB:            p.DB,
		Catalog:       courses,
		Objects:       objects,
		Upkeep:        rosterWork,
		Now:           p.Now,
		Sleep:         p.Sleep,
		Runtime:       p.Runtime,
		Runner:        slowWork.programs,
		LLM:           slowWork.llm,
		Probes:        probes(p, s, courses, slowWork),
	}
	services := &agent.Services{
		Catalog:     courses,
		Subscribers: subscribers(s),
		RunPrograms: slowWork.programs.RunAll,
		HasLLM:      s.LLM.Provider != "",
		Now:         p.Now,
		Sleep:       p.Sleep,
		DB:          p.DB,
		AskToForget: rosterWork.AskToForget,
		AskIfErased: rosterWork.AskIfErased,
	}
	return &App{
		Handler:  edge.Handler(),
		LogLevel: s.LogLevel,
		objects:  object.Server{Routes: objectRoutes(), Limiter: limiter},
		upkeep:   rosterWork,
		mailer:   mailer,
		services: services,
		slowWork: slowWork,
		states:   cache.New[string, *domain.State](stateBytesMax),
	}
}

// objectRoutes adds what mail and LTI ask of a learner's object to what the edge does.
func objectRoutes() map[wire.Op]object.Handler {
	routes := api.ObjectRoutes()
	routes[mail.HolderOp] = object.Guard(mail.Holder)
	routes[mail.ChooseOp] = mail.Choose
	routes[lti.OpenOp] = lti.Open
	routes[lti.ResendOp] = lti.Resend
	return routes
}

// Sweep is the cron job. Lost alarms come first, so that they never wait for a calibration.
func (a *App) Sweep(ctx context.Context) error {
	return errors.Join(
		a.upkeep.Sweep(ctx),
		a.upkeep.Jobs().Revive(ctx),
		a.mailer.Sweep(ctx),
		a.slowWork.lti.Keyring.Reseal(ctx),
		a.services.DB.Codes().Prune(ctx, a.services.Now()),
		a.upkeep.EndExpiredPreviews(ctx),
		a.upkeep.Calibrate(ctx),
	)
}

// Object is a learner's Durable Object, for the length of one call.
type Object struct {
	Name    string
	Storage store.Storage
	// Spawn has Run called with the entry "job" and this input, in a call of its own.
	Spawn func(input string)
}

// Entry is the shim's word for why an object is running: "request", "alarm" or "job".
type Entry string

// Run is the one way into a learner's object. Only a request has a reply.
func (a *App) Run(ctx context.Context, o Object, entry Entry, input string) (reply string, err error) {
	if address, asksForLink := strings.CutPrefix(input, mail.LinkRequestPrefix); asksForLink {
		if entry == "job" {
			a.mailer.SendLink(ctx, address)
		} else {
			o.Spawn(input)
		}
		return "", nil
	}
	opened, err := store.Open(o.Storage, a.states)
	if err != nil {
		return "", err
	}
	services := *a.services
	services.Effects = a.slowWork.table(opened)
	learner := &agent.Agent{
		Services: &services,
		Store:    opened,
		Spawn:    func(job store.Job) { o.Spawn(string(encode.JSON(job))) },
	}
	switch entry {
	case "request":
		return a.objects.Serve(ctx, o.Name, learner, input), nil
	case "alarm":
		// An object that holds no learner is a job runner.
		if opened.Blank {
			return "", a.upkeep.Jobs().Work(ctx, opened.ArmAt)
		}
		// An object that is being erased has nothing else left to do.
		if opened.Erasing {
			_, err := agent.Eraser{Agent: learner}.Purge(ctx)
			return "", err
		}
		return "", learner.Alarm(ctx)
	case "job":
		var job store.Job
		if err := json.Unmarshal([]byte(input), &job); err != nil {
			return "", err
		}
		return "", learner.RunJob(ctx, job)
	default:
		return "", fmt.Errorf("an object has no entry %q", entry)
	}
}
