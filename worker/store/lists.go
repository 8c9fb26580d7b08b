package store

import (
	"fmt"

	"github.com/tidwall/gjson"

	"stepwell/domain/record"
)

// List is one of the lists in a learner's history.
type List struct {
	table  string
	column string
	// filter is the SQL condition that the rows of the list meet.
	filter string
	// keeps picks the items of such a row that belong to the list. If it is nil, all do.
	keeps func(item gjson.Result) bool
	args  []any // for filter
}

// The lists. Each item is the stored JSON of a record, or of an input for Events.
var (
	Evidence    = List{table: "journal", column: "evidence", filter: "evidence IS NOT NULL"}
	Decisions   = List{table: "journal", column: "decisions", filter: "decisions IS NOT NULL"}
	Messages    = List{table: "journal", column: "messages", filter: "messages IS NOT NULL"}
	Reviews     = List{table: "journal", column: "reviews", filter: "reviews IS NOT NULL"}
	Events      = List{table: "journal", column: "input", filter: "event_id IS NOT NULL"}
	Evaluations = List{table: "evaluations", column: "body", filter: "true"}
	Snapshotted = List{table: "evaluations", column: "body", filter: "body -> 'snapshots' IS NOT NULL"}
	// Drafts have no input of their own, so the number of a draft's row stands for that.
	Drafts = List{table: draftsAsList, column: "draft", filter: "true"}
)

var draftsAsList = fmt.Sprintf(`(
	SELECT (enrolments.number << %d) + drafts.number AS key,
		json_object('taskId', task, 'attempt', attempt, 'savedAt', receipts ->> '$[#-1].at', 'draft', json(body)) AS draft
	FROM drafts JOIN enrolments USING (course) WHERE body IS NOT NULL)`, seqBits)

// Tutoring returns the list of the tutor's messages about a task, or about any for "".
func Tutoring(taskID string) List {
	return List{
		table:  "journal",
		column: "messages",
		filter: `EXISTS (SELECT 1 FROM json_each(messages) WHERE value ->> 'source' IS NOT NULL AND ? IN ('', value ->> 'taskId'))`,
		args:   []any{taskID},
		keeps:  func(message gjson.Result) bool { return message.Get("source").Exists() },
	}
}

// ResolvedTickets lists tickets as they were when they were resolved, after which none changes. The open ones are in the state.
var ResolvedTickets = List{
	table:  "journal",
	column: "tickets",
	filter: `EXISTS (SELECT 1 FROM json_each(tickets) WHERE value ->> 'status' = 'resolved')`,
	keeps:  func(ticket gjson.Result) bool { return ticket.Get("status").Str == string(record.TicketResolved) },
}
