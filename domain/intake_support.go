package domain

import (
	"cmp"

	"stepwell/domain/attempt"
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
	chosen, err := chooseAnswer(s, request, *advice)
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

func chooseAnswer(s *step, request *record.Support, advice record.Advice) (*record.Answer, error) {
	if advice.Written == nil {
		return advice.Found, nil
	}
	secret, err := secretQuestions(s, support.AskedAbout(request, advice.Written.Text, s.course))
	if err != nil {
		return nil, err
	}
	return support.Vet(advice, secret, s.voice()), nil
}

// secretQuestions returns the questions whose keys a reply must not hold: those of every attempt that
// is open, and those asked about that are still to come, with the values that the learner would get.
func secretQuestions(s *step, askedAbout []*course.Question) ([]*course.Question, error) {
	var secret []*course.Question
	for _, id := range s.Progress.Attempts.Tasks() {
		sitting, err := s.sitting(id)
		if err != nil {
			return nil, err
		}
		secret = append(secret, sitting.Questions...)
	}
	for _, q := range askedAbout {
		if s.Progress.StillToCome(&q.Metadata, s.course, &s.Model) {
			secret = append(secret, attempt.NextVariant(q, s.Incarnation, s.Model.Variants[q.ID]))
		}
	}
	return secret, nil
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
