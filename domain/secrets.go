package domain

import (
	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/mastery"
	"stepwell/domain/support"
)

// This file keeps the keys of questions out of what support and the tutor say.

// vetReply reports whether the LLM's reply may be given, and if so notes the help that it is.
func vetReply(s *step, talk support.Talk, isOnOtherSubject bool) (bool, error) {
	open, err := openQuestions(s)
	if err != nil {
		return false, err
	}
	askedAbout := talk.About(s.course)
	secrets := support.Secrets{
		Open:       open,
		AskedAbout: askedAbout,
		ToCome:     stillToCome(s, askedAbout),
		UnderExam:  func(questionID string) bool { return s.UnderExam(s.course, questionID) },
	}
	helped, fit := secrets.Vet(talk, isOnOtherSubject)
	s.Model.NoteHelp(mastery.Help{Questions: helped}, s.At)
	return fit, nil
}

// openLessons returns what may be quoted to a learner who has said this. No passage holds the key of a
// question in an open attempt, or of one still to come that it or the learner's words resemble.
func openLessons(s *step, said ...string) support.Lessons {
	return support.Lessons{
		Course: s.course,
		Voice:  s.voice(),
		IsOpen: func(lesson *course.Task) bool { return !sitsExam(s) && canRead(s, lesson) },
		Secret: func(text string) ([]*course.Question, error) {
			open, err := openQuestions(s)
			askedAbout := support.Talk{Learner: said, Reply: text}.About(s.course)
			return append(open, stillToCome(s, askedAbout)...), err
		},
	}
}

// canRead reports whether a lesson is open to the learner. It may be from an earlier version, and a link leads into the newest.
func canRead(s *step, lesson *course.Task) bool {
	newest := s.course.Task(lesson.ID)
	return newest != nil && s.Deadlines(s.course).Barrier(newest, s.At) == nil
}

func openQuestions(s *step) ([]*course.Question, error) {
	var open []*course.Question
	for _, id := range s.Progress.Attempts.Tasks() {
		sitting, err := s.sitting(id)
		if err != nil {
			return nil, err
		}
		open = append(open, sitting.Questions...)
	}
	return open, nil
}

// stillToCome returns those of some questions that the learner has yet to answer, with the values that they would get.
func stillToCome(s *step, questions []*course.Question) []*course.Question {
	var coming []*course.Question
	for _, q := range questions {
		if s.Progress.StillToCome(&q.Metadata, s.course, &s.Model) {
			coming = append(coming, attempt.NextVariant(q, s.Incarnation, s.Model.Variants[q.ID]))
		}
	}
	return coming
}
