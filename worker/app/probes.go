package app

import (
	"context"
	"strings"

	"stepwell/worker/api"
	"stepwell/worker/catalog"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
	"stepwell/worker/upkeep"
)

// probes lists the operator's checks: first what the service depends on, and then what has gone wrong across its courses.
func probes(p Platform, s settings.Settings, courses *catalog.Catalog, slowWork runners) []api.Probe {
	checks := upkeep.Checks{
		DB:           p.DB,
		Catalog:      courses,
		Now:          p.Now,
		SizeOfD1:     p.SizeOfD1,
		MailProvider: string(s.Mail.Provider),
	}
	return []api.Probe{
		{Name: "settings", Try: func(context.Context) effect.Finding { return judge(s) }},
		{Name: "sandbox", Try: slowWork.programs.Probe},
		{Name: "llm", Try: slowWork.llm.Probe},
		{Name: "webhook", Try: slowWork.webhook.Probe},
		{Name: "xapi", Try: slowWork.xapi.Probe},
		{Name: "github", Try: slowWork.verifier.ProbeGitHub},
		{Name: "mail", Try: checks.Mail},
		{Name: "lti", Try: checks.Grades},
		{Name: "delivery", Try: checks.Deliveries},
		{Name: "parked", Try: checks.Parked},
		{Name: "spending", Try: checks.Spending},
		{Name: "storage", Try: checks.Storage},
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
