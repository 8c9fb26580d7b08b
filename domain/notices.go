package domain

import (
	"strconv"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

const (
	noticePatience = 3 * calendar.Day
	noticePauseMax = 12 * calendar.Hour
	// noticeRunesMax keeps a body under the 20 KB that Standard Webhooks advises.
	noticeRunesMax = 2000
)

// announce sends every message and every change of a ticket to the school's webhook.
func (t *turn) announce() {
	for _, m := range t.out.Messages {
		m.Text, m.Question = wording.Shorten(m.Text, noticeRunesMax), wording.Shorten(m.Question, noticeRunesMax)
		t.notify(m.ID, "message.created", "message", m)
	}
	for i, ticket := range t.out.Tickets {
		kind := "ticket.updated"
		switch {
		case ticket.Status == record.TicketResolved:
			kind = "ticket.resolved"
		case ticket.CreatedAt == t.At:
			kind = "ticket.opened"
		}
		ticket.Context = nil
		t.notify(ticket.ID+"_"+strconv.Itoa(t.Seq)+"_"+strconv.Itoa(i), kind, "ticket", ticket)
	}
}

// notify freezes the body now, so that every try sends the same bytes.
func (t *turn) notify(id, kind, field string, value any) {
	body := encode.JSON(map[string]any{"type": kind, "timestamp": t.At, "data": map[string]any{
		"courseId": t.CourseID, "learnerId": t.LearnerID, "locale": t.voice.Locale, field: value,
	}})
	t.start(record.Effect{
		Key:      "notify/" + id,
		Patience: noticePatience,
		PauseMax: noticePauseMax,
		Notice:   &record.Notice{ID: id, Type: kind, Body: string(body)},
	})
}
