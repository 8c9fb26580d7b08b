package ticket

import (
	"fmt"
	"strings"

	"stepwell/domain/record"
)

// This file has a function for each reason to call a mentor. Each returns a ticket for List.Open.

// Stuck is for a learner whom the agent cannot help any further. The task and the cause may be "".
func Stuck(taskID, reason, cause, summary string) record.Ticket {
	return record.Ticket{Kind: record.StuckTicket, TaskID: taskID, Reason: reason, Cause: cause, Summary: summary}
}

// Support is for a question that support could not answer. The LLM's summary of it may be "".
func Support(taskID, question, summary string) record.Ticket {
	if summary != "" {
		question += fmt.Sprintf(" (The LLM's summary: %s)", summary)
	}
	return record.Ticket{Kind: record.SupportTicket, TaskID: taskID, Summary: question}
}

// Grading is for work that neither a rule nor the LLM has marked.
func Grading(e *record.Evaluation, markIDs []string, title, why string) record.Ticket {
	summary := fmt.Sprintf("“%s” needs marking (%s): %s.", title, strings.Join(markIDs, ", "), why)
	return onWork(record.GradingTicket, e, summary)
}

// Appeal is for work whose marks the learner disputes.
func Appeal(e *record.Evaluation, title string) record.Ticket {
	return onWork(record.AppealTicket, e, fmt.Sprintf("Appeal on “%s”: %s", title, e.Appeal))
}

// Authorship is for a project that may not be the learner's own.
func Authorship(e *record.Evaluation, title string) record.Ticket {
	t := onWork(record.AuthorshipTicket, e, "")
	t.Suspicion = &record.Suspicion{TaskTitle: title, Signals: e.Doubt.Signals}
	return t
}

const (
	parkedOpening = "The agent failed repeatedly on "
	parkedClosing = " and has set it aside. Please look in on this learner, and tell the operator."
)

// Parked is for something that the agent failed on again and again. If that was the marking of an
// evaluation, a mentor can mark it instead.
func Parked(what, evaluationID string) record.Ticket {
	kind := record.StuckTicket
	if evaluationID != "" {
		kind = record.GradingTicket
	}
	return record.Ticket{Kind: kind, EvaluationID: evaluationID, Fault: what, Summary: parkedOpening + what + parkedClosing}
}

// FromFormat1 marks the tickets about a fault of ours, which format 1 told apart only by their summaries.
func (l *List) FromFormat1() {
	for i, t := range *l {
		if rest, parked := strings.CutPrefix(t.Summary, parkedOpening); parked && t.Kind != record.SupportTicket {
			(*l)[i].Fault = strings.TrimSuffix(rest, parkedClosing)
		}
	}
}

func onWork(kind record.TicketKind, e *record.Evaluation, summary string) record.Ticket {
	return record.Ticket{Kind: kind, EvaluationID: e.ID, TaskID: e.TaskID, Summary: summary}
}
