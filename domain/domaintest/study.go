package domaintest

import (
	"cmp"

	"stepwell/domain"
	"stepwell/domain/enrolment"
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
	entry, err := enrolment.Parse(encode(body), s.learner.Newest())
	if err != nil {
		return err
	}
	entry.Incarnation = "story" // It seeds every draw, so a story is the same on each run.
	return s.apply(domain.Input{Enrolment: &entry})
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
