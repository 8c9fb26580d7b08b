package object

import (
	"context"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/store"
	"stepwell/worker/verify"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

// Ticket replies with one ticket as it stands now, which the copy in D1 may not.
func Ticket(ctx context.Context, a *agent.Agent, call wire.Call) (wire.Reply, error) {
	return read(ctx, a, call, func(l agent.Learner, source view.Source) (any, error) {
		t, err := l.Ticket(call.ID)
		if err != nil {
			return nil, err
		}
		if t == nil {
			return nil, fault.New(fault.NotFound, "ticket_not_found", "this learner has no ticket %s", fault.Quote(call.ID))
		}
		return detailOf(l, source, t)
	})
}

func detailOf(l agent.Learner, source view.Source, t *record.Ticket) (detail view.TicketDetail, err error) {
	file := store.CaseOf(l.Enrolment, t)
	t.Context, err = file.Context()
	if err != nil {
		return detail, err
	}
	messages, err := file.Messages()
	if err != nil {
		return detail, err
	}
	detail = source.TicketDetail(*t, messages)
	if t.Suspicion == nil {
		return detail, nil
	}
	detail.Examples = verify.ExamplesIn(source.Newest, t.Suspicion.Signals)
	detail.Explanation, err = explanationOf(l, t)
	return detail, err
}

// explanationOf returns the learner's answer to the doubt on a ticket, or nil if they have given none.
func explanationOf(l agent.Learner, t *record.Ticket) (*view.Explanation, error) {
	answers, err := l.Attempts(course.ExplainPrefix + t.TaskID)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(answers, func(e record.Evaluation) bool { return e.Explains != nil && e.Explains.EvaluationID == t.EvaluationID })
	if i < 0 {
		return nil, nil
	}
	answer, err := findEvaluation(l, answers[i].ID)
	if err != nil {
		return nil, err
	}
	return view.ExplanationOf(answer), nil
}
