package verify

import (
	"context"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/worker/effect"
)

// previewBudget is how long a preview goes on starting requests. It is short, since the learner is waiting.
const previewBudget = 5 * calendar.Second

// Preview opens a draft and runs the checks that need no outside service. It keeps nothing, and looks for no copied text.
func (v *Verifier) Preview(ctx context.Context, draft *record.Inspect) (*record.Inspection, error) {
	r := v.start(effect.Try{Effect: record.Effect{Inspect: draft}, Last: true})
	r.deadline = v.Now().Add(previewBudget)
	materials, err := r.openAll(ctx)
	if err != nil {
		return nil, err
	}
	for _, m := range materials {
		byRule, _ := r.checksOf(m)
		if _, err := r.read(ctx, m, byRule); err != nil {
			return nil, err
		}
	}
	return &r.found, nil
}
