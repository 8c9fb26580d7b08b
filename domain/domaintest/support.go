package domaintest

import (
	"errors"
	"fmt"
	"slices"

	"stepwell/domain"
	"stepwell/domain/event"
)

// rateSupport rates support's reply to the last question.
func rateSupport(s *Story, l *line) error {
	verdict := l.word()
	if verdict != "helpful" && verdict != "unhelpful" {
		return errors.New("a reply is helpful or unhelpful")
	}
	for _, m := range slices.Backward(s.learner.Records.Messages) {
		if m.SupportID != "" {
			data := object{"supportId": m.SupportID, "helpful": verdict == "helpful"}
			return s.send(asLearner, object{"type": "SUPPORT_RATED", "data": data})
		}
	}
	return errors.New("support has not replied to anything")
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
