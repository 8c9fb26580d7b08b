package store

import (
	"github.com/tidwall/gjson"

	"stepwell/domain/record"
)

// ResolvedTickets lists tickets as they were when they were resolved, after which none changes. The open ones are in the state.
var ResolvedTickets = List{
	table:  "journal",
	column: "tickets",
	filter: `EXISTS (SELECT 1 FROM json_each(tickets) WHERE value ->> 'status' = 'resolved')`,
	keeps:  func(ticket gjson.Result) bool { return ticket.Get("status").Str == string(record.TicketResolved) },
}
