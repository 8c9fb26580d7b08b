package domaintest

import (
	"errors"
	"fmt"
	"slices"

	"stepwell/domain"
	"stepwell/domain/event"
	"stepwell/domain/record"
)

var (
	asLearner = record.Actor{Role: record.Learner, Subject: "ann"}
	asMentor  = record.Actor{Role: record.Mentor, Subject: "maria"}
	asOwner   = record.Actor{Role: record.Owner, Subject: "olga"}
)

func (s *Story) apply(in domain.Input) error {
	_, err := s.learner.Apply(in)
	return err
}

// parseEvent reads an event from JSON, as a client would send it.
func (s *Story) parseEvent(actor record.Actor, body object) (domain.Input, error) {
	if body["id"] == nil {
		body["id"] = fmt.Sprint("event-", s.learner.State.Seq)
	}
	parsed, err := event.Parse(encode(body), actor)
	return domain.Input{Event: parsed}, err
}

func (s *Story) send(actor record.Actor, body object) error {
	in, err := s.parseEvent(actor, body)
	if err != nil {
		return err
	}
	return s.apply(in)
}

// sendAboutTask returns a command for an event with no data. It is about the current task unless the line names one.
func sendAboutTask(actor record.Actor, eventType string) command {
	return func(s *Story, l *line) error {
		return s.send(actor, object{"type": eventType, "taskId": l.word()})
	}
}

// sendText returns a command for a learner's event whose data is one text.
func sendText(eventType, field string) command {
	return func(s *Story, l *line) error {
		return s.send(asLearner, object{"type": eventType, "data": object{field: l.word()}})
	}
}

// sendAsWritten returns a command for an event that the story spells out, mistakes and all.
func sendAsWritten(actor record.Actor) command {
	return func(s *Story, l *line) error {
		body, err := parseKeys(l.textAfter(0))
		if err != nil {
			return err
		}
		return s.send(actor, body)
	}
}

// findWork returns the newest work that was handed in, of the task and the attempt if these are named.
func (s *Story) findWork(taskID string, l *line) (record.Evaluation, error) {
	attempt := int(l.number("attempt", 0))
	for _, e := range slices.Backward(s.learner.Records.Evaluations) {
		if (taskID == "" || e.TaskID == taskID) && (attempt == 0 || e.Attempt == attempt) {
			return e, nil
		}
	}
	return record.Evaluation{}, errors.New("no such work was handed in")
}
