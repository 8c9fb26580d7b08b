package domaintest

import (
	"cmp"
	"fmt"

	"stepwell/domain"
	"stepwell/domain/enrolment"
	"stepwell/domain/event"
)

// enrol publishes the course if the story has not, and enrols the learner.
func enrol(s *Story, l *line) error {
	if len(s.learner.Versions) == 0 {
		if err := publish(s, l); err != nil {
			return err
		}
	}
	body := object{"learnerId": asLearner.Subject, "goals": splitList(l.option("goals"))}
	if startsAt := l.option("startsAt"); startsAt != "" {
		body["startsAt"] = startsAt
	}
	profile := profileFields(l)
	profile["name"] = cmp.Or[any](profile["name"], "Ann")
	body["profile"] = profile
	enrolment, err := enrolment.Parse(encode(body), s.learner.Newest())
	if err != nil {
		return err
	}
	enrolment.Incarnation = "story" // It seeds every draw, so a story is the same on each run.
	return s.apply(domain.Input{Enrolment: &enrolment})
}

func profileFields(l *line) object {
	fields := object{}
	for _, o := range l.allOptions() {
		if o.name == "goals" || o.name == "interests" {
			fields[o.name] = splitList(o.value)
		} else {
			fields[o.name] = o.value
		}
	}
	return fields
}

func updateProfile(s *Story, l *line) error {
	return s.send(asLearner, object{"type": "PROFILE_UPDATED", "data": profileFields(l)})
}

func pause(s *Story, l *line) error {
	data := object{}
	if until := l.option("until"); until != "" {
		data["until"] = until
	}
	return s.send(asLearner, object{"type": "PAUSED", "data": data})
}

// handIn submits a project, with each deliverable as an option.
func handIn(s *Story, l *line) error {
	deliverables := object{}
	for _, o := range l.allOptions() {
		deliverables[o.name] = o.value
	}
	return s.send(asLearner, object{"type": "TASK_SUBMITTED", "taskId": l.word(), "data": object{"deliverables": deliverables}})
}

func readFeedback(s *Story, l *line) error {
	work, err := s.findWork(l.word(), l)
	if err != nil {
		return err
	}
	return s.send(asLearner, object{"type": "FEEDBACK_VIEWED", "data": object{"evaluationId": work.ID}})
}

func appeal(s *Story, l *line) error {
	work, err := s.findWork(l.word(), l)
	if err != nil {
		return err
	}
	return s.send(asLearner, object{"type": "APPEAL_REQUESTED", "data": object{"evaluationId": work.ID, "text": l.word()}})
}

// askSupport puts a question to support, once or as many times as the line says.
func askSupport(s *Story, l *line) error {
	text := l.word()
	for range int(l.number("times", 1)) {
		id := fmt.Sprint("question-", s.learner.State.Seq)
		question, err := event.ParseQuestion(encode(object{"id": id, "text": text}), asLearner)
		if err != nil {
			return err
		}
		if err := s.apply(domain.Input{Event: question}); err != nil {
			return err
		}
	}
	return nil
}
