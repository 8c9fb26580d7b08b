// Package notify tells a school's own systems of messages, tickets and achievements, by webhooks as the
// Standard Webhooks specification has them.
package notify

import (
	"encoding/json"
	"fmt"
	"slices"

	"stepwell/domain/authorship"
	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/agent"
)

const (
	patience = 3 * calendar.Day
	pauseMax = 12 * calendar.Hour
	// These keep a body under the 20 KB that Standard Webhooks advises.
	textRunesMax         = 2000
	relatedTitleRunesMax = 80
	relatedTextRunesMax  = 200
)

// Announce is the agent.Subscriber that queues a webhook for every message, every change of a ticket and every achievement.
func Announce(change agent.Change) (agent.Reaction, error) {
	var effects []record.Effect
	for _, message := range change.Output.Messages {
		effects = append(effects, notice(change, message.ID, "message.created", "message", shortened(message)))
	}
	for i, ticket := range change.Output.Tickets {
		// A ticket changes many times, and perhaps twice in one step, so its id alone does not name a change.
		id := change.Input.Branch.Qualify(fmt.Sprintf("%s_%d_%d", ticket.ID, change.After.Seq, i))
		effects = append(effects, ticketNotice(change, id, ticket))
	}
	achieved, err := achievements(change)
	return agent.Reaction{Effects: append(effects, achieved...)}, err
}

// shortened returns a message whose texts fit a webhook. The stored one stays whole.
func shortened(message record.Message) record.Message {
	message.Text = wording.Shorten(message.Text, textRunesMax)
	message.Question = wording.Shorten(message.Question, textRunesMax)
	message.Related = slices.Clone(message.Related)
	for i, related := range message.Related {
		message.Related[i].Title = wording.Shorten(related.Title, relatedTitleRunesMax)
		message.Related[i].Text = wording.Shorten(related.Text, relatedTextRunesMax)
	}
	return message
}

func ticketNotice(change agent.Change, id string, ticket record.Ticket) record.Effect {
	suspicion := ticket.Suspicion
	ticket.Suspicion = nil
	ticket.Context = nil
	effect := notice(change, id, ticketNoticeType(ticket, change.After.At), "ticket", ticket)
	effect.Notice.Suspicion = suspicion
	return effect
}

// bodyOf returns what to send. A suspicion is put into words only here, so that a webhook which
// has waited names nobody who was erased meanwhile.
func bodyOf(n *record.Notice) (string, error) {
	if n.Suspicion == nil {
		return n.Body, nil
	}
	var body envelope[map[string]json.RawMessage]
	if err := json.Unmarshal([]byte(n.Body), &body); err != nil {
		return "", err
	}
	var ticket record.Ticket
	if err := json.Unmarshal(body.Data["ticket"], &ticket); err != nil {
		return "", err
	}
	ticket.Suspicion = n.Suspicion
	ticket = authorship.InWords(ticket)
	ticket.Summary = wording.Shorten(ticket.Summary, textRunesMax)
	body.Data["ticket"] = encode.JSON(ticket)
	return string(encode.JSON(body)), nil
}

// envelope is the body of every webhook.
type envelope[Data any] struct {
	Data      Data          `json:"data"`
	Timestamp calendar.Time `json:"timestamp"`
	Type      string        `json:"type"`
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
	body := encode.JSON(envelope[map[string]any]{
		Type:      noticeType,
		Timestamp: state.At,
		Data: map[string]any{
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
