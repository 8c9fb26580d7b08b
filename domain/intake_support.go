package domain

import (
	"cmp"

	"stepwell/domain/course"
	"stepwell/domain/event"
	"stepwell/domain/record"
	"stepwell/domain/support"
	"stepwell/domain/ticket"
)

// This file takes in a learner's question, and later the advice on how to answer it.

func askSupport(s *step, e *event.Event, question event.Note) (news, error) {
	if err := s.Asked.Add(s.At); err != nil {
		return news{}, err
	}
	request := &record.Support{
		EventID:  e.ID,
		Question: question.Text,
		Language: s.voice().Locale,
		UseLLM:   s.llm,
		Budget:   record.BudgetOf(s.course.Policy),
	}
	if err := describeLearner(s, request); err != nil {
		return news{}, err
	}
	s.start(support.Effect(request))
	return news{}, nil
}

// describeLearner adds to a request all of the learner's own data that an answer may draw on.
func describeLearner(s *step, request *record.Support) error {
	messages, err := s.history.Dialogue(support.DialogueMessagesMax)
	if err != nil {
		return err
	}
	request.Dialogue = support.Dialogue(messages)

	if s.Progress.Current != "" {
		current, err := s.sitting(s.Progress.Current)
		if err != nil {
			return err
		}
		request.Task = support.DescribeTask(current.Paper, s.voice())
	}

	results := support.Results{
		Course:         s.course,
		Tasks:          s.Progress.Tasks,
		Tickets:        s.Tickets,
		Misconceptions: s.Misconceptions,
		Voice:          s.voice(),
		Work:           s.work,
	}
	request.GradingStatus, err = results.Status()
	if err != nil {
		return err
	}
	request.LastEvaluation, err = results.LastEvaluation()
	return err
}

func takeAdvice(s *step, r *record.Result) error {
	request := r.Effect.Support
	advice := cmp.Or(r.Advice, new(record.Advice))
	chosen, err := chooseAnswer(s, *advice)
	if err != nil {
		return err
	}
	var reply record.SupportReply
	if chosen != nil {
		reply = support.Answered(request, chosen)
	} else {
		reply, err = escalate(s, request, advice.Summary)
		if err != nil {
			return err
		}
	}
	s.say(record.Message{Kind: record.SupportMessage, Text: reply.Text, Question: request.Question})
	s.out.Support = &reply
	return nil
}

// chooseAnswer holds the LLM's words against the questions of every attempt that is open.
func chooseAnswer(s *step, advice record.Advice) (*record.Answer, error) {
	if advice.Written == nil {
		return advice.Found, nil
	}
	var open []*course.Question
	for _, id := range s.Progress.Attempts.Tasks() {
		sitting, err := s.sitting(id)
		if err != nil {
			return nil, err
		}
		open = append(open, sitting.Questions...)
	}
	return support.Vet(advice, open, s.voice()), nil
}

// escalate opens the one support ticket, or brings it up to date.
func escalate(s *step, request *record.Support, summary string) (record.SupportReply, error) {
	messages, err := s.history.Dialogue(support.DialogueMessagesMax)
	if err != nil {
		return record.SupportReply{}, err
	}
	t, _ := s.Tickets.Open(ticket.Support(s.Progress.Current, request.Question, summary), s.newID, s.At)
	s.brief(t, support.Transcript(messages, request, s.At))
	s.tally(support.Unanswered(request)...)
	return support.Escalated(request, t.ID, s.course, s.voice()), nil
}
