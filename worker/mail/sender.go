package mail

import (
	"context"
	"errors"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
	"stepwell/worker/store"
)

// retrySpread keeps a class's retries from arriving together, and leaves gaps for sign-in links, which are tried more often.
const retrySpread = 5 * calendar.Second

// Sender runs the mail in learners' outboxes.
type Sender struct {
	// Post is nil if the operator has turned mail off.
	Post *Post
	Now  func() calendar.Time

	// pausedUntil is when the provider last asked us to come back. All the learners of an isolate heed it.
	pausedUntil calendar.Time
}

// Deliver makes one try at a mail of the learner whose object this is.
func (s *Sender) Deliver(ctx context.Context, try effect.Try, object *store.Store) (effect.Outcome, error) {
	enrolment, err := object.Load(try.Member.Course)
	if err != nil {
		return effect.Outcome{}, err
	}
	wanted, err := isWanted(try.Mail, enrolment)
	if err != nil || !wanted || s.Post == nil {
		return effect.Outcome{Quiet: true}, err
	}
	address := enrolment.State.Profile.Email
	wasRefused := enrolment.State.Mailbox.Refused != ""

	err = s.send(ctx, try, address)
	if unusable, ok := errors.AsType[effect.UnusableError](err); ok {
		outcome := effect.Failed(unusable.Error())
		if unusable == errAddressRefused {
			outcome.RefusedAddress = address
		}
		return outcome, nil
	}
	// The rules hear of a mail that went only if that ends a refusal.
	return effect.Outcome{Quiet: !wasRefused}, err
}

// isWanted asks again at each try, since the learner may have read the message or changed their mind meanwhile.
func isWanted(mail *record.Mail, e *store.Enrolment) (bool, error) {
	if e.State.Profile.Email == "" || e.State.Mailbox.Off && !mail.Invitation {
		return false, nil
	}
	if !mail.InConversation {
		return true, nil
	}
	readUntil, err := e.Reading().Until()
	return readUntil < mail.At, err
}

func (s *Sender) send(ctx context.Context, try effect.Try, address string) error {
	now := s.Now()
	if now.Since(try.NotBefore) >= calendar.Day {
		// It has come back in a backup, or its alarm was lost. The provider no longer knows whether it went.
		return effect.UnusableError("the mail is too old to send")
	}
	jitter := spread(try.Mail.ID, retrySpread)
	// A repeated try is not put off, since the outbox would then forget that the mail may have gone.
	if earliest := max(afterQuietHours(try.Mail, now), s.pausedUntil); earliest > now && !try.Repeated {
		return &effect.PassingError{Reason: "the mail waits for quiet hours or a rate limit to end", After: earliest.Since(now) + jitter}
	}
	sealed := s.Post.seal(letterOf(try, address))
	sealed.mayHaveGone = try.Repeated
	err := s.Post.send(ctx, sealed)
	if passing, ok := errors.AsType[*effect.PassingError](err); ok {
		// A long wait is for this mail alone, since the operator may raise a quota before it ends.
		s.pausedUntil = s.Now().Add(min(passing.After, calendar.Minute))
		passing.After += jitter
	}
	return err
}

func letterOf(try effect.Try, address string) letter {
	mail := try.Mail
	l := letter{
		key:     mail.ID,
		voice:   wording.Voice{Locale: mail.Locale, Fallback: mail.Fallback},
		title:   mail.CourseTitle,
		subject: mail.Subject,
		text:    mail.Text,
		action:  wording.MailOpen,
		code: code{
			Use:      fromMessage,
			Address:  address,
			Subject:  try.Member.Learner,
			Course:   try.Member.Course,
			Place:    mail.Place,
			IssuedAt: int64(mail.At),
		},
	}
	if mail.Invitation {
		l.code.Use = fromInvite
	}
	return l
}
