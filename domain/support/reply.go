package support

import (
	"stepwell/domain/answer"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/search"
	"stepwell/domain/wording"
)

// Vet returns the LLM's words if they give away no answer to the secret questions, and else what was found without it.
func Vet(advice record.Advice, secret []*course.Question, voice wording.Voice) *record.Answer {
	switch {
	case !answer.Leaks(advice.Written.Text, secret...):
		return advice.Written
	case advice.Found != nil:
		return advice.Found
	default:
		return &record.Answer{Text: voice.Say(wording.NoSpoilers)}
	}
}

// Answered returns the reply that answers a question.
func Answered(request *record.Support, chosen *record.Answer) record.SupportReply {
	return record.SupportReply{EventID: request.EventID, Action: "answer", Text: chosen.Text, Sources: chosen.Sources}
}

// Escalated returns the reply that says that a mentor has the question.
func Escalated(request *record.Support, ticketID string, c *course.Course, voice wording.Voice) record.SupportReply {
	text := voice.WithContact(voice.Say(wording.Escalated), c)
	return record.SupportReply{EventID: request.EventID, Action: "escalate", Text: text, TicketID: ticketID}
}

// Transcript returns the dialogue that a mentor is shown, which ends with the question.
func Transcript(messages []record.Message, request *record.Support, now calendar.Time) []record.Turn {
	return append(Dialogue(messages), record.Turn{From: "learner", Text: request.Question, At: now})
}

// Unanswered returns a question's part in the author's tally of what the knowledge base lacks.
func Unanswered(request *record.Support) []record.Fact {
	var facts []record.Fact
	for _, word := range search.Topic(request.Question) {
		facts = append(facts, record.Fact{Kind: record.Unanswered, Subject: word, Key: request.EventID, Value: 1})
	}
	return facts
}
