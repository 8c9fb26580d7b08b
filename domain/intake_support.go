package domain

import (
	"cmp"

	"stepwell/domain/attempt"
	"stepwell/domain/event"
	"stepwell/domain/record"
	"stepwell/domain/support"
	"stepwell/domain/ticket"
	"stepwell/domain/wording"
)

// This file takes in a learner's question, later the advice on how to answer it, and then their rating of the answer.

func askSupport(s *step, e *event.Event, question event.Note) (news, error) {
	if err := refuseExamHelp(s, question.Text); err != nil {
		return news{}, err
	}
	if err := s.Asked.Add(s.At, "support", support.QuestionsPerHourMax); err != nil {
		return news{}, err
	}
	request := &record.Support{
		EventID:  e.ID,
		Course:   s.voice().Name(s.course.Title),
		Guidance: attempt.GuidanceFor(s.course, s.course.Task(s.Progress.Current), s.voice()),
		Question: question.Text,
		Language: s.voice().Locale,
		UseLLM:   mayAskLLM(s) && !support.Read(question.Text).LosesHeart(),
		Budget:   record.BudgetOf(s.course.Policy),
	}
	if evaluationID := ownResults(s).QuizAskedAbout(question.Text); request.UseLLM && evaluationID != "" {
		if handed, err := handToTutor(s, request, "", evaluationID); handed || err != nil {
			return news{}, err
		}
	}
	if err := describeLearner(s, request); err != nil {
		return news{}, err
	}
	s.start(support.Effect(request))
	return news{}, nil
}

// describeLearner adds to a request all of the learner's own data that the LLM may draw on.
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

	request.GradingStatus, err = ownResults(s).Status()
	if err != nil {
		return err
	}
	request.LastEvaluation, err = ownResults(s).LastEvaluation()
	return err
}

func ownResults(s *step) support.Results {
	return support.Results{
		Course:         s.course,
		Tasks:          s.Progress.Tasks,
		Tickets:        s.Tickets,
		Misconceptions: s.Misconceptions,
		Voice:          s.voice(),
		LastTrial:      s.Trials.Last,
		Work:           s.work,
		UnderExam:      func(questionID string) bool { return s.UnderExam(s.course, questionID) },
	}
}

// answerFromRecord returns nil unless a question is about the learner's own work, deadlines or next step.
func answerFromRecord(s *step, question string) (*record.Answer, error) {
	own := support.Own{
		Results:   ownResults(s),
		Deadlines: s.Deadlines(s.course),
		Zone:      s.Zone(s.course),
		Next:      s.Progress.Action.Rationale,
		Now:       s.At,
	}
	if id := s.Progress.Current; id != "" {
		current, err := s.sitting(id)
		if err != nil {
			return nil, err
		}
		own.Next = s.audience().Assigned(current.Task, s.Progress.Action, own.Deadlines.Of(id)).Text
	}
	return own.Answer(question)
}

func takeAdvice(s *step, r *record.Result) error {
	request := r.Effect.Support
	advice := *cmp.Or(r.Advice, new(record.Advice))
	if advice.ForTutor {
		if handed, err := handToTutor(s, request, s.Progress.Current, ""); handed || err != nil {
			return err
		}
	}
	choice, err := chooseReply(s, request, advice)
	if err != nil {
		return err
	}
	var reply record.SupportReply
	if choice.Answer != nil {
		reply = support.Answered(request, choice, s.voice())
	} else {
		ticketID, err := escalate(s, request.Question, advice.Summary)
		if err != nil {
			return err
		}
		s.tally(support.Unanswered(request.Question, s.At)...)
		reply = support.Escalated(request, choice, ticketID, s.course, s.voice())
	}
	s.say(support.MessageOf(reply, request.Question))
	s.out.Answer = &Answer{EventID: reply.EventID, Reply: reply}
	return nil
}

func chooseReply(s *step, request *record.Support, advice record.Advice) (support.Choice, error) {
	findings := support.Findings{Knowledge: advice}
	var err error
	findings.Own, err = answerFromRecord(s, request.Question)
	// An exam may have been handed in since the question was taken. It is too late for a refusal then, so a mentor is asked.
	if err := unlessRefusal(err); err != nil {
		return support.Choice{}, err
	}
	findings.Lessons, err = openLessons(s, support.SaidIn(request)...).Advise(request.Question)
	if err != nil {
		return support.Choice{}, err
	}
	words := support.Read(request.Question)
	choice := findings.Choose(words)
	if advice.Written == nil {
		return choice, nil
	}

	isAboutCourse := advice.Found != nil && !words.SeeksAnswers()
	fit, err := vetReply(s, support.Talk{Learner: support.SaidIn(request), Reply: advice.Written.Text}, isAboutCourse)
	if fit {
		return support.Choice{Answer: advice.Written}, nil
	}
	return support.Choice{Answer: cmp.Or(choice.Answer, &record.Answer{Text: s.voice().Say(wording.NoSpoilers)})}, err
}

// escalate opens the one support ticket, or brings it up to date with what the learner has just said, and returns its id.
func escalate(s *step, said, summary string) (string, error) {
	messages, err := s.history.Dialogue(support.DialogueMessagesMax)
	if err != nil {
		return "", err
	}
	t := s.Tickets.Raise(ticket.Support(s.Progress.Current, said, summary), s.newID, s.At)
	s.saveTicket(t, support.Transcript(messages, said, s.At))
	return t.ID, nil
}

// encourage brings a kind word and a mentor to a learner whose reflection says that they are lost or giving up.
func encourage(s *step, reflection string) error {
	if !support.Read(reflection).LosesHeart() {
		return nil
	}
	ticketID, err := escalate(s, reflection, "")
	if err != nil {
		return err
	}
	s.say(support.KindWord(reflection, ticketID, s.course, s.voice()))
	return nil
}

// rateSupport passes a question on if its answer did not help. Saying so again does nothing more.
func rateSupport(s *step, _ *event.Event, rating event.SupportRating) (news, error) {
	messages, err := s.history.Dialogue(support.RatedMessagesMax)
	if err != nil {
		return news{}, err
	}
	rated, err := support.FindRated(rating.SupportID, messages)
	if err != nil || rating.Helpful || rated.IsPassedOn() {
		return news{}, err
	}
	question := rated.Reply.Question
	t := s.Tickets.Raise(ticket.Support(s.Progress.Current, question, ""), s.newID, s.At)
	apology := rated.Apology(t.ID, s.voice(), s.At)
	s.saveTicket(t, rated.Transcript(apology))
	s.tally(support.Unanswered(question, s.At)...)
	s.say(apology)
	return news{}, nil
}
