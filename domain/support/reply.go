package support

import (
	"cmp"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Choice is what support has to say to a question. With no Answer, a mentor is asked.
type Choice struct {
	Answer  *record.Answer
	Related []record.Related
}

// Findings holds what each source has on a question.
type Findings struct {
	Knowledge record.Advice
	// Own is the answer from the learner's own record, or nil.
	Own     *record.Answer
	Lessons record.Advice
}

// Choose returns the reply that needs no LLM.
func (f Findings) Choose(words Words) Choice {
	switch {
	case words.LosesHeart():
		return Choice{}
	case f.Knowledge.Declined:
		// A match of words is unlikely to do better than the LLM, which has read the question.
		return Choice{Related: f.nearestOfBoth()}
	case f.Knowledge.Exact:
		// The author has answered this very question, which outweighs any guess at its intent.
		return Choice{Answer: f.Knowledge.Found, Related: nearest(f.Knowledge.Near)}
	case words.WantsPerson():
		return Choice{}
	case f.Own != nil:
		return Choice{Answer: f.Own}
	case f.Knowledge.Found != nil:
		return Choice{Answer: f.Knowledge.Found, Related: nearest(f.Knowledge.Near)}
	case f.Lessons.Found != nil:
		return Choice{Answer: f.Lessons.Found, Related: f.nearestOfBoth()}
	default:
		return Choice{Related: f.nearestOfBoth()}
	}
}

// nearestOfBoth returns the best few entries and passages. A passage that is near at all is on the
// subject, so beside one there is no room for an entry that matches far worse.
func (f Findings) nearestOfBoth() []record.Related {
	entries := f.Knowledge.Near
	if f.Lessons.Found != nil {
		isOffTopic := func(entry record.Near) bool { return entry.Score == 0 }
		entries = slices.DeleteFunc(slices.Clone(entries), isOffTopic)
	}
	if len(f.Lessons.Near) > 0 {
		isFar := func(entry record.Near) bool { return entry.Score < f.Lessons.Near[0].Score/2 }
		entries = slices.DeleteFunc(slices.Clone(entries), isFar)
	}
	return nearest(entries, f.Lessons.Near)
}

// nearest returns the best few of some near matches.
func nearest(lists ...[]record.Near) []record.Related {
	all := slices.Concat(lists...)
	slices.SortStableFunc(all, func(a, b record.Near) int { return cmp.Compare(b.Score, a.Score) })
	var related []record.Related
	for _, near := range all[:min(len(all), relatedMax)] {
		related = append(related, near.Related)
	}
	return related
}

// FromTutor returns the reply to a question that support handed to the tutor.
func FromTutor(reply record.TutorReply, voice wording.Voice) record.SupportReply {
	return record.SupportReply{
		EventID:  reply.EventID,
		Action:   "answer",
		Text:     reply.Text,
		Sources:  []string{"tutor"},
		TicketID: reply.TicketID,
		Note:     voice.Say(wording.OffersPerson),
	}
}

// Answered returns the reply that answers a question.
func Answered(request *record.Support, choice Choice, voice wording.Voice) record.SupportReply {
	return record.SupportReply{
		EventID: request.EventID,
		Action:  "answer",
		Text:    choice.Answer.Text,
		Sources: choice.Answer.Sources,
		Related: choice.Related,
		Note:    voice.Say(wording.OffersPerson),
	}
}

// Escalated returns the reply that says that a mentor has the question.
func Escalated(request *record.Support, choice Choice, ticketID string, c *course.Course, voice wording.Voice) record.SupportReply {
	phrase := wording.Escalated
	if Read(request.Question).LosesHeart() {
		phrase = wording.KindWord
	}
	text := voice.WithContact(voice.Say(phrase), c)
	if len(choice.Related) > 0 {
		text += "\n\n" + voice.Say(wording.OffersRelated)
	}
	return record.SupportReply{EventID: request.EventID, Action: "escalate", Text: text, Related: choice.Related, TicketID: ticketID}
}

// MessageOf returns a reply as it is kept among the learner's messages.
func MessageOf(reply record.SupportReply, question string) record.Message {
	return record.Message{
		Kind:      record.SupportMessage,
		Text:      reply.Text,
		Question:  question,
		SupportID: reply.EventID,
		Related:   reply.Related,
		TicketID:  reply.TicketID,
	}
}

// KindWord returns the message for a learner whose reflection says that they are lost or giving up.
func KindWord(reflection, ticketID string, c *course.Course, voice wording.Voice) record.Message {
	text := voice.WithContact(voice.Say(wording.KindWord), c)
	return record.Message{Kind: record.SupportMessage, Text: text, Question: reflection, TicketID: ticketID}
}

// Transcript returns the dialogue that a mentor is shown, which ends with the learner's latest words.
func Transcript(messages []record.Message, said string, now calendar.Time) []record.Turn {
	return append(Dialogue(messages), record.Turn{From: "learner", Text: said, At: now})
}
