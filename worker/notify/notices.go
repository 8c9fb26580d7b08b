// Package notify tells a school's own systems of messages and tickets, by webhooks as the
// Standard Webhooks specification has them.
package notify

import (
	"fmt"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/agent"
)

const (
	patience = 3 * calendar.Day
	pauseMax = 12 * calendar.Hour
	// textRunesMax keeps a body under the 20 KB that Standard Webhooks advises.
	textRunesMax = 2000
)

// Announce is the agent.Subscriber that queues a webhook for every message and for every change of a ticket.
func Announce(change agent.Change) (agent.Reaction, error) {
	var effects []record.Effect
	for _, message := range change.Output.Messages {
		message.Text = wording.Shorten(message.Text, textRunesMax)
		message.Question = wording.Shorten(message.Question, textRunesMax)
		effects = append(effects, notice(change, message.ID, "message.created", "message", message))
	}
	for i, ticket := range change.Output.Tickets {
		// A ticket changes many times, and perhaps twice in one step, so its id alone does not name a change.
		id := fmt.Sprintf("%s_%d_%d", ticket.ID, change.After.Seq, i)
		ticket.Context = nil
		effects = append(effects, notice(change, id, ticketNoticeType(ticket, change.After.At), "ticket", ticket))
	}
	return agent.Reaction{Effects: effects}, nil
}

func ticketNoticeType(ticket record.Ticket, now calendar.Time) string {
	switch {
	case ticket.Status == record.TicketResolved:
		return "ticket.resolved"
	case ticket.CreatedAt == now:
		return "ticket.opened"
	default:
		return "ticket.updated"
	}
}

// notice returns the effect that sends one webhook. Its body is encoded here, so that every try sends the same bytes.
func notice(change agent.Change, id, noticeType, field string, value any) record.Effect {
	state := change.After
	body := encode.JSON(map[string]any{
		"type":      noticeType,
		"timestamp": state.At,
		"data": map[string]any{
			"courseId":  state.CourseID,
			"learnerId": state.LearnerID,
			"locale":    state.Voice(change.Course).Locale,
			field:       value,
		},
	})
	return record.Effect{
		Key:      "notify/" + id,
		Patience: patience,
		PauseMax: pauseMax,
		Notice:   &record.Notice{ID: id, Type: noticeType, Body: string(body)},
	}
}
