package verify

import (
	"context"
	"errors"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/worker/effect"
)

// previewBudget is how long a preview goes on starting requests. It is short, since the learner is waiting.
const previewBudget = 5 * calendar.Second

// Preview opens a draft and runs the checks that need no outside service. It keeps nothing, and looks for no copied text.
func (v *Verifier) Preview(ctx context.Context, draft *record.Inspect) (*record.Inspection, error) {
	r := v.start(effect.Try{Effect: record.Effect{Inspect: draft}, Last: true})
	defer r.end()
	r.deadline = v.Now().Add(previewBudget)
	err := r.preview(ctx)
	if errors.Is(err, errBusy) {
		// The learner cannot wait for a turn.
		return new(record.Inspection), nil
	}
	return &r.found, err
}

func (r *run) preview(ctx context.Context) error {
	materials, err := r.openAll(ctx)
	if err != nil {
		return err
	}
	for _, m := range materials {
		byRule, _ := r.checksOf(m)
		if _, err := r.read(ctx, m, byRule); err != nil {
			return err
		}
	}
	return nil
}
