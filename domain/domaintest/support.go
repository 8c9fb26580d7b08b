package domaintest

import (
	"errors"
	"slices"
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
