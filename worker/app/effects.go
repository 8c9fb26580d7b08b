package app

import (
	"context"

	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/catalog"
	"stepwell/worker/effect"
	"stepwell/worker/llm"
	"stepwell/worker/lti"
	"stepwell/worker/mail"
	"stepwell/worker/notify"
	"stepwell/worker/runner"
	"stepwell/worker/settings"
	"stepwell/worker/store"
	"stepwell/worker/support"
	"stepwell/worker/verify"
	"stepwell/worker/xapi"
)

// subscribers lists all that hears of a commit, as far as the operator has set it up.
func subscribers(s settings.Settings) []agent.Subscriber {
	list := []agent.Subscriber{lti.Announce}
	if s.Webhook.URL != "" {
		list = append(list, notify.Announce)
	}
	if s.XAPI.Endpoint != "" {
		list = append(list, xapi.Reporter{HomePage: s.XAPI.HomePage}.Report)
	}
	if s.Mail.Provider != "" {
		list = append(list, mail.Announce)
	}
	return list
}

// runners are the parts that do the slow work.
type runners struct {
	llm      *llm.Client
	verifier *verify.Verifier
	programs runner.Runner
	support  *support.Responder
	tutor    *support.Tutor
	webhook  *notify.Sender
	xapi     *xapi.Sender
	mail     *mail.Sender
	lti      *lti.Tool
}

func newRunners(p Platform, s settings.Settings, courses *catalog.Catalog) runners {
	model := &llm.Client{Settings: s.LLM, Fetch: p.Fetch, Meter: p.DB.Meter(), Records: p.DB.Markers(), Now: p.Now}
	services := effect.Services{ByName: s.Services, Fetch: p.Fetch}
	programs := runner.Runner{Sandbox: p.Sandbox}
	verifier := &verify.Verifier{
		Fetch:        p.Fetch,
		Services:     services,
		Runner:       programs,
		Fingerprints: p.DB,
		Courses:      courses,
		Now:          p.Now,
		AllowPrivate: s.AllowPrivateFetch,
		GitHubAPI:    s.GitHubAPI,
		GitHubToken:  s.GitHubToken,
	}
	return runners{
		llm:      model,
		verifier: verifier,
		programs: programs,
		tutor:    &support.Tutor{LLM: model, Verifier: verifier, Now: p.Now},
		support:  support.NewResponder(courses, p.DB, model, services, p.Now),
		webhook:  &notify.Sender{Settings: s.Webhook, Fetch: p.Fetch, Now: p.Now},
		mail:     &mail.Sender{Post: mail.NewPost(s, p.Fetch, p.SendMail, p.Now), Now: p.Now},
		xapi:     &xapi.Sender{Settings: s.XAPI, Fetch: p.Fetch, Now: p.Now},
	}
}

// table has one entry for each payload of record.Effect. It serves the one learner whose object this is.
func (r runners) table(object *store.Store) effect.Table {
	answer := func(ctx context.Context, try effect.Try) (effect.Outcome, error) {
		return r.support.Answer(ctx, try, object)
	}
	deliver := func(ctx context.Context, try effect.Try) (effect.Outcome, error) {
		return r.mail.Deliver(ctx, try, object)
	}
	sendGrade := func(ctx context.Context, try effect.Try) (effect.Outcome, error) {
		return r.lti.Grades.Deliver(ctx, try, object)
	}
	return effect.Table{
		{Includes: func(e record.Effect) bool { return e.Grade != nil }, Run: r.llm.Grade, Longest: r.llm.Longest()},
		{Includes: func(e record.Effect) bool { return e.Comment != nil }, Run: r.llm.Comment, Longest: r.llm.Longest()},
		{Includes: func(e record.Effect) bool { return e.Personalise != nil }, Run: r.llm.Personalise, Longest: r.llm.Longest()},
		{Includes: func(e record.Effect) bool { return e.Inspect != nil }, Run: r.verifier.Inspect, Longest: verify.Longest},
		{Includes: func(e record.Effect) bool { return e.Visit != nil }, Run: r.verifier.Visit, Longest: verify.Longest},
		{Includes: func(e record.Effect) bool { return e.Run != nil }, Run: r.programs.Run, Longest: runner.Longest},
		{Includes: func(e record.Effect) bool { return e.Support != nil }, Run: answer, Longest: support.Longest},
		{Includes: func(e record.Effect) bool { return e.Tutor != nil }, Run: r.tutor.Propose, Longest: support.Longest},
		{Includes: func(e record.Effect) bool { return e.Notice != nil }, Run: r.webhook.Send, Longest: notify.Longest},
		{Includes: func(e record.Effect) bool { return e.Statements != nil }, Run: r.xapi.Send, Longest: xapi.Longest},
		{Includes: func(e record.Effect) bool { return e.Mail != nil }, Run: deliver, Longest: mail.Longest},
		{Includes: func(e record.Effect) bool { return e.Score != nil }, Run: sendGrade, Longest: lti.Longest},
	}
}
