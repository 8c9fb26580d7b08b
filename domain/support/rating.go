package support

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// RatedMessagesMax is how far back in a dialogue a reply can be rated.
const RatedMessagesMax = 200

// Rated is a reply that a learner rates, in its dialogue.
type Rated struct {
	Reply    record.Message
	messages []record.Message
}

// FindRated looks among a learner's messages for the reply to a question.
func FindRated(supportID string, messages []record.Message) (Rated, error) {
	i := slices.IndexFunc(messages, func(m record.Message) bool { return m.SupportID == supportID && m.Question != "" })
	if i < 0 || supportID == "" {
		return Rated{}, fault.Field("data.supportId", fault.UnknownID,
			"support has not lately replied to a question %s from this learner", fault.Quote(supportID))
	}
	return Rated{Reply: messages[i], messages: messages}, nil
}

// IsPassedOn reports whether the learner has said before that the reply did not help.
func (r Rated) IsPassedOn() bool {
	isApology := func(m record.Message) bool { return m.SupportID == r.Reply.SupportID && m.Question == "" }
	return slices.ContainsFunc(r.messages, isApology)
}

// Apology returns the message that says that a mentor has the question.
func (r Rated) Apology(ticketID string, voice wording.Voice, now calendar.Time) record.Message {
	const quoteRunesMax = 80
	text := voice.Say(wording.DidNotHelp, wording.Shorten(r.Reply.Question, quoteRunesMax))
	return record.Message{Kind: record.SupportMessage, Text: text, At: now, SupportID: r.Reply.SupportID, TicketID: ticketID}
}

// Transcript returns the dialogue that a mentor is shown. It has the rated reply however old that is, and ends with the apology.
func (r Rated) Transcript(apology record.Message) []record.Turn {
	shown := r.messages[max(0, len(r.messages)-DialogueMessagesMax):]
	if !slices.ContainsFunc(shown, func(m record.Message) bool { return m.ID == r.Reply.ID }) {
		shown = slices.Concat([]record.Message{r.Reply}, shown)
	}
	return Dialogue(slices.Concat(shown, []record.Message{apology}))
}
