package api

import (
	"context"

	"stepwell/worker/effect"
	"stepwell/worker/wire"
)

// Probe tries one of the things that a deployment depends on.
type Probe struct {
	Name string
	Try  func(context.Context) effect.Finding
}

type checkResult struct {
	Name string `json:"name"`
	effect.Finding
}

func showHealth(e *Edge, _ request) (wire.Reply, error) {
	status := "ok"
	if e.Misconfigured != nil {
		status = "misconfigured"
	}
	return wire.OK(map[string]string{"status": status}), nil
}

func showDiagnostics(e *Edge, _ request) (wire.Reply, error) { return wire.OK(e.Runtime()), nil }

func runChecks(e *Edge, r request) (wire.Reply, error) {
	own := []Probe{{"database", e.probeDatabase}, {"objects", e.probeObjects}}
	var results []checkResult
	passed := true
	for _, probe := range append(own, e.Probes...) {
		finding := probe.Try(r.Context())
		results = append(results, checkResult{Name: probe.Name, Finding: finding})
		if finding.Status == effect.Broken {
			passed = false
		}
	}
	return wire.OK(map[string]any{"ok": passed, "checks": results}), nil
}

func (e *Edge) probeDatabase(ctx context.Context) effect.Finding {
	migrated, err := e.DB.School().Migrated(ctx)
	if err != nil {
		return effect.Broken.Because("D1 did not answer")
	}
	if !migrated {
		return effect.Broken.Because("D1 lacks this release's migrations; apply them")
	}
	return effect.Sound.Because("D1 answers, and has every migration")
}

// probeObjects calls on a name that no learner can have. An object that is only asked stores nothing.
func (e *Edge) probeObjects(ctx context.Context) effect.Finding {
	reply, err := e.Objects.Call(ctx, ".", wire.Call{Op: wire.Ping})
	if err != nil || reply.Code != "" {
		return effect.Broken.Because("a Durable Object did not answer")
	}
	return effect.Sound.Because("Durable Objects answer")
}
