package verify

import (
	"context"

	"stepwell/domain/chance"
	"stepwell/domain/program"
	"stepwell/domain/record"
)

// runTests has the sandbox judge a deliverable that is a program.
func (r *run) runTests(ctx context.Context, c record.Check, m *material) (record.Judgement, error) {
	if r.outOfTime() {
		return record.Judgement{}, errOutOfTime
	}
	ran, err := r.Runner.RunOne(ctx, record.Run{
		Program: m.source,
		Suite:   c.Suite(),
		Seed:    uint32(chance.Draw(r.try.Subject.EvaluationID, c.CriterionID)),
		At:      r.try.Inspect.At,
	})
	if err != nil {
		return record.Judgement{}, err
	}
	return program.Judge(ran), nil
}
