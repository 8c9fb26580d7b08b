package mail

import (
	"cmp"
	"hash/crc32"
	"slices"

	"stepwell/domain"
	"stepwell/domain/calendar"
	"stepwell/domain/event"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/agent"
)

const (
	// A message waits this long, and up to as long again, so that it can be read on the page first and a class's mail is spread out.
	grace = 45 * calendar.Second
	// patience ends the tries before Resend forgets their key.
	patience = 23 * calendar.Hour
	pauseMax = 30 * calendar.Minute
	// textRunesMax keeps a mail short. The page has the whole text.
	textRunesMax = 4000
)

// Announce is the agent.Subscriber that queues a mail for each message that the learner may not be there to see.
func Announce(change agent.Change) (agent.Reaction, error) {
	var reaction agent.Reaction
	if change.After.Profile.Email == "" {
		return reaction, nil
	}
	sent := change.Input.Event
	if sent != nil && sent.Type == event.FeedbackViewed {
		viewed, err := event.Read[event.FeedbackView](sent)
		if err != nil {
			return reaction, err
		}
		reaction.Cancelled = []string{keyOf(viewed.EvaluationID)}
	}
	if sent != nil && sent.Type == event.Invited {
		reaction.Effects = append(reaction.Effects, invitation(change))
	}
	if change.After.Mailbox.Off {
		return reaction, nil
	}
	for _, message := range withCommentsJoined(change.Output.Messages) {
		if item, isMailed := itemOf(change, message); isMailed {
			reaction.Effects = append(reaction.Effects, item.effect(change))
		}
	}
	return reaction, nil
}

// keyOf names a mail in the outbox by what it is about. So newer marks replace older ones that have yet to go.
func keyOf(id string) string { return "mail/" + id }

// withCommentsJoined makes one message of a task's marks and what was said with them, so that one marking sends one mail.
func withCommentsJoined(messages []record.Message) []record.Message {
	var joined []record.Message
	for _, message := range messages {
		if message.Kind == record.FeedbackMessage && message.TaskID != "" {
			i := slices.IndexFunc(joined, func(earlier record.Message) bool {
				return earlier.TaskID == message.TaskID && (earlier.Kind == record.FeedbackMessage || earlier.From != "")
			})
			if i >= 0 {
				message.Text = signed(joined[i]) + "\n\n" + message.Text
				joined = slices.Delete(joined, i, i+1)
			}
		}
		joined = append(joined, message)
	}
	return joined
}

func signed(message record.Message) string {
	if message.From == "" {
		return message.Text
	}
	return message.Text + "\n\n— " + message.From
}

// item is a message with how it is to be mailed.
type item struct {
	record.Message
	subject wording.Phrase
	place   []string
	// evaluationID is set if the message tells of marks, which the page shows with the work and not among the messages.
	evaluationID string
	// isNudge is set for what is said to a learner who has gone quiet, so that waiting for them to read it would be in vain.
	isNudge bool
}

func itemOf(change agent.Change, message record.Message) (it item, isMailed bool) {
	it = item{Message: message, subject: wording.MailMessage, place: []string{"messages"}}
	switch message.Kind {
	case record.AssignmentMessage, record.SupportMessage, record.TutorMessage:
		return it, false
	case record.ReviewMessage:
		// A review that follows the learner's own work is shown on another screen, so it can still go unread.
		it.subject = wording.MailReview
		it.place = []string{"progress"}
		return it, true
	case record.ReminderMessage:
		it.nudge(wording.MailReminder)
	case record.HintMessage, record.ExampleMessage:
		it.nudge(wording.MailHelp)
	case record.MentorMessage:
		it.subject = wording.MailMentor
		if message.From == "" {
			it.nudge(wording.MailHelp)
		}
	case record.FeedbackMessage:
		it.pointAtMarks(change.Output.Evaluations)
	case record.AnnouncementMessage:
		it.subject = wording.MailAnnouncement
	}
	return it, !isLearnerThere(change.Input)
}

func (it *item) nudge(subject wording.Phrase) {
	it.subject = subject
	it.isNudge = true
	if it.TaskID != "" {
		it.place = []string{"task", it.TaskID}
	}
}

func (it *item) pointAtMarks(evaluations []record.Evaluation) {
	for _, evaluation := range evaluations {
		if evaluation.TaskID == it.TaskID {
			it.subject = wording.MailMarks
			it.place = []string{"result", evaluation.ID}
			it.evaluationID = evaluation.ID
		}
	}
}

// isLearnerThere reports whether an input is the learner's own doing, or a reply that their page is waiting for.
func isLearnerThere(in domain.Input) bool {
	if in.Result != nil {
		return in.Result.Effect.Tutor != nil || in.Result.Effect.Support != nil
	}
	return in.Event != nil && in.Event.ShowsActivity() && in.Event.Type != event.MailChosen
}

func (it *item) effect(change agent.Change) record.Effect {
	mail := mailOf(change, it.ID, it.subject)
	mail.Text = wording.Shorten(signed(it.Message), textRunesMax)
	mail.Place = it.place
	mail.InConversation = it.evaluationID == ""
	mail.QuietHours = change.Course.Policy.QuietHours
	mail.Zone = change.After.Zone(change.Course)

	due := mail.At
	if !it.isNudge {
		due = due.Add(grace + spread(mail.ID, grace))
	}
	return effectOf(cmp.Or(it.evaluationID, it.ID), mail, afterQuietHours(mail, due))
}

// afterQuietHours returns the first time, from this one on, at which the mail may go.
func afterQuietHours(mail *record.Mail, t calendar.Time) calendar.Time {
	end := mail.QuietHours.Defer(t, mail.Zone)
	if end == t {
		return t
	}
	return end.Add(spread(mail.ID, grace))
}

// spread returns a part of a span that differs from one mail to the next.
func spread(id string, span calendar.Duration) calendar.Duration {
	return calendar.Duration(crc32.ChecksumIEEE([]byte(id))) % span
}

// invitation goes at once, since whoever sent it may be standing before the class.
func invitation(change agent.Change) record.Effect {
	state := change.After
	id := change.Input.Branch.Qualify(record.NewID("inv", state.Incarnation, state.Seq, 1))
	mail := mailOf(change, id, wording.MailInvitation)
	mail.Text = state.Voice(change.Course).Say(wording.MailEnrolled, mail.CourseTitle)
	mail.Invitation = true
	return effectOf("invitation", mail, mail.At)
}

func mailOf(change agent.Change, id string, subject wording.Phrase) *record.Mail {
	voice := change.After.Voice(change.Course)
	return &record.Mail{
		ID:          id,
		At:          change.After.At,
		Subject:     voice.Say(subject),
		CourseTitle: voice.Name(change.Course.Title),
		Locale:      voice.Locale,
		Fallback:    voice.Fallback,
	}
}

func effectOf(about string, mail *record.Mail, due calendar.Time) record.Effect {
	return record.Effect{Key: keyOf(about), NotBefore: due, Patience: due.Since(mail.At) + patience, PauseMax: pauseMax, Mail: mail}
}
