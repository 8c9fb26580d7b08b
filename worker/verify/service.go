package verify

import (
	"context"
	"fmt"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/worker/effect"
)

// serviceTimeout bounds one call to an outside verifier.
const serviceTimeout = 20 * calendar.Second

// askService has an outside verifier judge a criterion. It is told nothing of who the learner is.
func (r *run) askService(ctx context.Context, c record.Check, m *material) (record.Judgement, error) {
	if r.outOfTime() {
		return record.Judgement{}, errOutOfTime
	}
	reply, err := r.Services.Call(ctx, c.Service, serviceTimeout, map[string]any{
		"type":      "verify",
		"id":        r.try.Subject.EvaluationID + "/" + c.CriterionID,
		"course":    r.try.Member.Course,
		"task":      r.try.Subject.TaskID,
		"criterion": map[string]string{"id": c.CriterionID, "text": c.Criterion},
		"deliverable": map[string]string{
			"id":        m.Deliverable,
			"url":       m.URL,
			"name":      m.Name,
			"mediaType": m.MediaType,
			"content":   m.source,
		},
	})
	if err != nil {
		return record.Judgement{}, err
	}
	score := reply.Get("score")
	if score.Type != gjson.Number || score.Num < 0 || score.Num > 1 {
		return record.Judgement{}, effect.UnusableError(fmt.Sprintf("the service %q gave no score from 0 to 1", c.Service))
	}
	judgement := record.Judgement{
		Score:   score.Num,
		Quote:   reply.Get("quote").Str,
		Comment: reply.Get("comment").Str,
		By:      record.Evaluator{Kind: record.ByService, Name: c.Service, Confidence: 1},
	}
	if id := reply.Get("misconception").Str; id != "" {
		judgement.Signs = []string{id}
	}
	return judgement, nil
}
