package domain

import (
	"cmp"

	"stepwell/domain/calendar"
	"stepwell/domain/coaching"
	"stepwell/domain/fault"
	"stepwell/domain/feedback"
	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// visitPatience is short, since the learner is to be told at once.
const visitPatience = 4 * calendar.Second

func (t *turn) publishWebsite(e *Event) error {
	var data struct {
		URL string `json:"url" doc:"required"`
	}
	if err := e.read(&data); err != nil {
		return err
	}
	link, err := grading.ReadLink(data.URL)
	if err != nil {
		return fault.FieldError("data.url", err)
	}
	t.Watch.Name(link, "", t.At)
	t.visit(link, true)
	return nil
}

func (t *turn) visit(link string, tell bool) {
	t.start(record.Effect{Key: "visit/" + link, Patience: visitPatience, Visit: &record.Visit{URL: link, Tell: tell}})
}

func (t *turn) takeSighting(r *record.Result) {
	visit, found := r.Effect.Visit, cmp.Or(r.Sighting, new(record.Sighting))
	t.Watch.Sighted(visit.URL, found.Digest, t.At)
	if found.Fault != nil && visit.Tell {
		t.Watch.Clue = coaching.Environment
		t.say(record.FeedbackMessage, "", feedback.LinkText(t.voice, found.Fault.Cause, wording.Literal(visit.URL)))
	}
}
