package domaintest

import (
	"cmp"
	"fmt"
	"slices"

	"stepwell/domain/record"
)

// mentorOf returns the mentor that the line names, or the usual one.
func mentorOf(l *line) record.Actor {
	return record.Actor{Role: record.Mentor, Subject: cmp.Or(l.option("by"), asMentor.Subject)}
}

// versionedData starts an event's data with the version of the model that the mentor was looking at, if the line gives it.
func versionedData(l *line) object {
	version := l.option("seeing-version")
	if version == "" {
		return object{}
	}
	return object{"expectedVersion": l.parseNumber(version)}
}

// noteSeenRevision adds the revision of the work or the ticket that the mentor was looking at, if the line gives it.
func noteSeenRevision(data object, l *line) {
	if revision := l.option("seeing-revision"); revision != "" {
		data["seenRevision"] = l.parseNumber(revision)
	}
}

// mentorMarks gives a score to each question or criterion that the line names.
func mentorMarks(s *Story, l *line) error {
	work, err := s.findWork(l.word(), l)
	if err != nil {
		return err
	}
	mentor := mentorOf(l)
	data := versionedData(l)
	data["evaluationId"] = work.ID
	noteSeenRevision(data, l)
	data["comment"] = l.option("message")
	comment := l.option("comment")
	quote := l.option("quote")
	misconception := l.option("misconception")
	notes := notesOf(l)
	if l.flag("no-notes") {
		notes = []record.Note{}
	}
	marks := []object{}
	for _, o := range l.allOptions() {
		marks = append(marks, object{
			"id":            o.name,
			"score":         l.parseNumber(o.value),
			"comment":       comment,
			"quote":         quote,
			"notes":         notes,
			"misconception": misconception,
		})
	}
	data["marks"] = marks
	return s.send(mentor, object{"type": "MENTOR_GRADED", "data": data})
}

func mentorObserves(s *Story, l *line) error {
	data := versionedData(l)
	data["indicator"] = l.word()
	data["note"] = l.word()
	data["score"] = l.number("score", 1)
	return s.send(mentorOf(l), object{"type": "MENTOR_OBSERVED", "data": data})
}

func mentorReplies(s *Story, l *line) error {
	data := object{"resolve": l.flag("resolve")}
	data["text"] = l.word()
	data["verdict"] = l.option("verdict")
	noteSeenRevision(data, l)
	if kind := l.option("ticket"); kind != "" {
		id, err := s.findTicket(kind)
		if err != nil {
			return err
		}
		data["ticketId"] = id
	}
	return s.send(mentorOf(l), object{"type": "MENTOR_REPLIED", "data": data})
}

func mentorClaims(s *Story, l *line) error {
	id, err := s.findTicket(l.option("ticket"))
	if err != nil {
		return err
	}
	data := object{"ticketId": id, "takeOver": l.flag("take-over"), "release": l.flag("release")}
	return s.send(mentorOf(l), object{"type": "TICKET_CLAIMED", "data": data})
}

func mentorExtends(s *Story, l *line) error {
	task := l.word()
	return s.send(mentorOf(l), object{"type": "DEADLINE_EXTENDED", "taskId": task, "data": object{"due": l.word()}})
}

func mentorAnnounces(s *Story, l *line) error {
	return s.send(mentorOf(l), object{"type": "ANNOUNCED", "data": object{"text": l.word()}})
}

func startRetake(s *Story, l *line) error {
	return s.send(asOwner, object{"type": "RETAKE_STARTED", "data": profileFields(l)})
}

// findTicket returns the id of the last ticket of a kind, open or not.
func (s *Story) findTicket(kind string) (string, error) {
	for _, ticket := range slices.Backward(s.learner.Records.Tickets) {
		if string(ticket.Kind) == kind {
			return ticket.ID, nil
		}
	}
	return "", fmt.Errorf("there is no %q ticket", kind)
}
