package api

import (
	"context"
	"slices"

	"stepwell/worker/effect"
)

// Probe tries one of the things that a deployment depends on.
type Probe struct {
	Name string
	Try  func(context.Context) effect.Finding
}

type checkView struct {
	Name string `json:"name"`
	effect.Finding
}

func (e *Edge) check(r request) (Reply, error) {
	var checks []checkView
	for _, probe := range append([]Probe{{"database", e.probeDatabase}, {"objects", e.probeObjects}}, e.Probes...) {
		checks = append(checks, checkView{probe.Name, probe.Try(r.Context())})
	}
	failed := slices.ContainsFunc(checks, func(c checkView) bool { return c.Status == effect.Broken })
	return ok(map[string]any{"ok": !failed, "checks": checks})
}

func (e *Edge) probeDatabase(ctx context.Context) effect.Finding {
	switch migrated, err := e.DB.Migrated(ctx); {
	case err != nil:
		return effect.Broken.Because("D1 did not answer")
	case !migrated:
		return effect.Broken.Because("D1 lacks this release's migrations; apply them")
	default:
		return effect.Sound.Because("D1 answers, and has every migration")
	}
}

// probeObjects calls on a name that no learner can have. An object that is only asked stores nothing.
func (e *Edge) probeObjects(ctx context.Context) effect.Finding {
	if reply, err := e.call(ctx, ".", call{Op: opPing}); err != nil || reply.Code != "" {
		return effect.Broken.Because("a Durable Object did not answer")
	}
	return effect.Sound.Because("Durable Objects answer")
}
