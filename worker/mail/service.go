package mail

import (
	"context"
	"errors"
	"log/slog"
	"strings"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/wording"
	"stepwell/worker/auth"
	"stepwell/worker/catalog"
	"stepwell/worker/effect"
	"stepwell/worker/wire"
)

// Service does the work of mail that lies outside any one learner's outbox.
type Service struct {
	// Post is nil if the operator has set up no mail.
	Post    *Post
	DB      d1.DB
	Catalog *catalog.Catalog
	Objects wire.Client
	Keys    auth.Keys
	Mentors *auth.Mentors
	Now     func() calendar.Time
	Sleep   func(calendar.Duration)
}

// On reports whether mail can be sent.
func (s *Service) On() bool { return s != nil && s.Post != nil }

// persist repeats work that meets passing faults, for up to a span of time. It returns the last error.
func (s *Service) persist(span calendar.Duration, work func() error) error {
	began := s.Now()
	for {
		err := work()
		failingFor := s.Now().Since(began)
		// Someone is waiting, so the pauses grow more slowly than an outbox's.
		pause := max(calendar.Second, failingFor/5)
		if passing, ok := errors.AsType[*effect.PassingError](err); ok {
			pause = max(pause, passing.After)
		} else if refusal := fault.As(err); refusal == nil || refusal.Kind != fault.Unavailable {
			return err
		}
		if failingFor+pause > span {
			return err
		}
		s.Sleep(pause)
	}
}

// post sends a letter, and has the operator's checks tell of it if the provider will not take it within a span of time.
func (s *Service) post(ctx context.Context, l letter, span calendar.Duration) error {
	sealed := s.Post.seal(l)
	err := s.persist(span, func() error { return s.Post.send(ctx, sealed) })
	if err == nil {
		return nil
	}
	slog.Warn("a mail was not sent", "use", l.code.Use, "reason", err)
	if errors.Is(err, errAddressRefused) {
		return err
	}
	return errors.Join(err, s.DB.Mail().NoteUnsent(ctx, l.key, s.Now()))
}

// staffPatience is how long a request, or the sweep, waits for one mail to a member of staff.
const staffPatience = 5 * calendar.Second

// InviteStaff mails a member of staff a link to the console. Its error says why that did not go.
func (s *Service) InviteStaff(ctx context.Context, courseID string, member cohort.StaffMember) error {
	if member.Email == "" {
		return fault.New(fault.Conflict, "no_address", "this member of staff has no e-mail address")
	}
	if !s.On() {
		return fault.New(fault.Conflict, "mail_unavailable", "the operator has set up no mail")
	}
	c, err := s.Catalog.Newest(ctx, courseID)
	if err != nil {
		return err
	}
	l := s.letterToStaff(c, member, fromInvite, s.Now().String())
	l.subject = l.voice.Say(wording.MailInvitation)
	l.text = l.voice.Say(wording.MailOnStaff, l.title)
	switch err := s.post(ctx, l, staffPatience); {
	case err == nil:
		return nil
	case errors.Is(err, errAddressRefused):
		return fault.New(fault.Conflict, "address_refused", "%s", err)
	default:
		return fault.New(fault.Conflict, "mail_unavailable", "the mail provider did not take the invitation")
	}
}

// letterToStaff returns a letter that lacks only its words. Two that are for the same occasion have the same key.
func (s *Service) letterToStaff(c *course.Course, member cohort.StaffMember, u use, occasion string) letter {
	voice := staffVoice(member, c)
	return letter{
		key:    string(u) + "_" + digestOf(strings.Join([]string{s.Post.publicURL, c.ID, member.ID, occasion}, "\n")),
		voice:  voice,
		title:  voice.Name(c.Title),
		action: wording.MailOpen,
		code:   code{Use: u, Address: member.Email, Staff: true, Subject: member.ID, Course: c.ID, IssuedAt: int64(s.Now())},
	}
}

// UnsubscribePage returns the address of the page that asks before it unsubscribes.
func (s *Service) UnsubscribePage(text string) (string, error) {
	if _, err := s.readStopCode(text); err != nil {
		return "", err
	}
	return s.Post.unsubscribePage(text), nil
}

func (s *Service) readStopCode(text string) (code, error) {
	c, err := s.read(text)
	if err == nil && c.Use != unsubscribing {
		err = errBadCode
	}
	return c, err
}

func (s *Service) read(text string) (code, error) {
	if !s.On() {
		return code{}, errBadCode
	}
	return s.Post.codes.read(text)
}

// Choose stops or starts a course's mail to the holder of a code. That never expires, but works only while they have the same address.
func (s *Service) Choose(ctx context.Context, text string, wanted bool) error {
	c, err := s.readStopCode(text)
	if err != nil {
		return err
	}
	if !c.Staff {
		call := wire.Call{Op: ChooseOp, Course: c.Course, ID: c.Address, Body: string(encode.JSON(event.MailChoice{Wanted: wanted}))}
		err := s.Objects.Ask(ctx, c.Subject, call, new(any))
		if isShutOut(err) {
			return errBadCode
		}
		return err
	}
	member, err := s.staffMember(ctx, c.Course, c.Subject)
	if err != nil {
		return err
	}
	if addressDigest(member.Email) != c.Address {
		return errBadCode
	}
	return s.DB.Mail().ChooseDigest(ctx, d1.Digest{Course: c.Course, Staff: c.Subject}, wanted)
}

// isShutOut reports whether an error says that someone is gone, or that their links are void.
func isShutOut(err error) bool {
	refusal := fault.As(err)
	return refusal != nil && (refusal.Kind == fault.NotFound || refusal.Kind == fault.Unauthenticated || refusal.Kind == fault.Forbidden)
}
