package domain

import (
	"encoding/json"

	"stepwell/domain/attempt"
	"stepwell/domain/course"
	"stepwell/domain/dialogue"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/support"
)

// This file takes in a learner's turn in a dialogue with the tutor, and asks for the reply.

func askTutor(s *step, e *event.Event, turn event.Turn) (news, error) {
	topic, err := topicFor(s, e, turn)
	if err != nil {
		return news{}, err
	}
	if err := refusePastedExam(s, turn.Text); err != nil {
		return news{}, err
	}
	if err := countTurn(s); err != nil {
		return news{}, err
	}
	if err := topic.CheckTurn(turn); err != nil {
		return news{}, err
	}
	if !topic.HandedIn {
		s.Progress.Attempts.Start(topic.Sitting, s.At)
	}
	return news{}, consultTutor(s, topic, e.ID, record.TutorMessage, turn)
}

// countTurn refuses a learner who has had too many turns lately.
func countTurn(s *step) error { return s.Talked.Add(s.At, "the tutor", dialogue.TurnsPerHourMax) }

// consultTutor starts the effect that proposes the reply to a turn.
func consultTutor(s *step, topic *dialogue.Topic, eventID string, kind record.MessageKind, turn event.Turn) error {
	request := &record.Tutor{
		EventID:    eventID,
		Kind:       kind,
		QuestionID: topic.QuestionID,
		Said:       turn.Text,
		Review:     turn.Review,
		Budget:     record.BudgetOf(s.course.Policy),
	}
	draft, err := draftOf(s, topic, turn.Draft)
	if err != nil {
		return err
	}
	request.Draft, draft, err = topic.TakeDraft(draft, turn.Review)
	if err != nil {
		return err
	}
	if mayAskLLM(s) {
		request.Context, err = describeTurn(s, topic, request, draft)
		if err != nil {
			return err
		}
	}
	s.start(record.Effect{Key: support.Key(eventID), Subject: topic.Subject(), Tutor: request})
	return nil
}

// draftOf returns the draft that came with a turn, or else the one that was last saved in a project's open attempt.
func draftOf(s *step, topic *dialogue.Topic, sent json.RawMessage) (json.RawMessage, error) {
	if sent != nil || !topic.Open || topic.Task.Type != course.Project {
		return sent, nil
	}
	if s.savedDraft != nil {
		return s.savedDraft, nil
	}
	return s.history.Draft(topic.Task.ID, topic.Task.ID == s.Progress.Current, topic.Attempt.OpenedAt)
}

func describeTurn(s *step, topic *dialogue.Topic, request *record.Tutor, draft json.RawMessage) (*record.TutorContext, error) {
	related, err := openLessons(s, request.Said).Passages(request.Said, topic.Discussed())
	if err != nil {
		return nil, err
	}
	now := dialogue.Situation{Model: &s.Model, Misconceptions: s.Misconceptions, Said: request.Said, Draft: draft, Related: related}
	if topic.LastWork != nil && request.Draft == nil {
		now.Project, err = topic.LastWork.ProjectText(s.history.Snapshot)
	}
	return topic.Context(now), err
}

// hintFromTutor asks the tutor for a hint on a project whose own hints are used up. It returns false
// if there is no LLM, or none of the learner's work for it to speak of.
func hintFromTutor(s *step, e *event.Event, sitting attempt.Sitting) (bool, error) {
	if sitting.Task.Type != course.Project || !mayAskLLM(s) {
		return false, nil
	}
	topic, err := topicOfAttempt(s, sitting, "")
	if err != nil {
		return false, err
	}
	draft, err := draftOf(s, topic, nil)
	if err != nil || draft == nil && topic.LastWork == nil {
		return false, err
	}
	if err := countTurn(s); err != nil {
		return false, unlessRefusal(err)
	}
	return true, consultTutor(s, topic, e.ID, record.HintMessage, event.Turn{Draft: draft})
}

// handToTutor passes a question from support to the tutor, as a turn on the task or work that it seems
// to be about. It returns false if the tutor cannot take it.
func handToTutor(s *step, request *record.Support, taskID, evaluationID string) (bool, error) {
	e := &event.Event{TaskID: taskID}
	turn := event.Turn{EvaluationID: evaluationID, Text: request.Question}
	topic, err := topicFor(s, e, turn)
	if err == nil {
		turn.QuestionID = support.QuestionMeant(request.Question, topic.Questions)
		topic, err = topicFor(s, e, turn)
	}
	if err != nil {
		return false, unlessRefusal(err)
	}
	return true, consultTutor(s, topic, request.EventID, record.SupportMessage, turn)
}

// unlessRefusal drops a refusal, for a caller that has another way to go on.
func unlessRefusal(err error) error {
	if fault.As(err) == nil {
		return err
	}
	return nil
}
