package mail

import (
	"context"
	"errors"
	"strings"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
)

const (
	// digestsMax keeps one sweep within the platform's limit on queries. The next takes the rest.
	digestsMax = 25
	// morning is when a day's digest may first go, by the course's clocks.
	morning = 8 * calendar.Hour
	// lookAgain is the wait for a member of staff whose own groups had no ticket.
	lookAgain = calendar.Hour
)

var ticketPhrases = map[record.TicketKind]wording.Phrase{
	record.StuckTicket:      wording.MailStuck,
	record.SupportTicket:    wording.MailQuestions,
	record.GradingTicket:    wording.MailToMark,
	record.AppealTicket:     wording.MailAppeals,
	record.AuthorshipTicket: wording.MailDoubts,
}

// Sweep tells staff of the tickets that wait for them, at most once a day for each course, and forgets what has expired.
func (s *Service) Sweep(ctx context.Context) error {
	if !s.On() {
		return nil
	}
	due, err := s.DB.Mail().DueDigests(ctx, s.Now(), digestsMax)
	for _, digest := range due {
		failure := s.sendDigest(ctx, digest)
		err = errors.Join(err, failure)
		if _, isOutage := errors.AsType[*effect.PassingError](failure); isOutage {
			break
		}
	}
	return errors.Join(err, s.DB.Mail().Prune(ctx, s.Now()))
}

func (s *Service) sendDigest(ctx context.Context, digest d1.Digest) error {
	now := s.Now()
	member, err := s.staffMember(ctx, digest.Course, digest.Staff)
	if err != nil {
		return err
	}
	waiting, err := s.waitingFor(ctx, digest.Course, member)
	if err != nil {
		return err
	}
	if len(waiting) == 0 {
		return s.DB.Mail().BookDigest(ctx, digest, now.Add(lookAgain))
	}
	c, err := s.Catalog.Newest(ctx, digest.Course)
	if err != nil {
		return err
	}
	if end := c.Policy.QuietHours.Defer(now, c.TimeZone); end > now {
		return s.DB.Mail().BookDigest(ctx, digest, end)
	}
	// Tomorrow's is booked first, so that a crash may lose a digest but cannot double one.
	if err := s.DB.Mail().BookDigest(ctx, digest, c.TimeZone.NextMidnight(now).Add(morning)); err != nil {
		return err
	}
	err = s.post(ctx, s.digestLetter(c, member, waiting), staffPatience)
	if _, mayRetry := errors.AsType[*effect.PassingError](err); mayRetry {
		return errors.Join(err, s.DB.Mail().BookDigest(ctx, digest, now))
	}
	return err
}

// waitingFor returns nothing for a course that has been put away.
func (s *Service) waitingFor(ctx context.Context, courseID string, member cohort.StaffMember) ([]cohort.Waiting, error) {
	archived, err := s.DB.Labels().Archived(ctx, courseID)
	if err != nil || archived {
		return nil, err
	}
	return s.DB.Inbox().Waiting(ctx, courseID, member.Groups)
}

// digestLetter only counts the tickets, so that no learner's name or words lie in an inbox that an erasure cannot reach.
func (s *Service) digestLetter(c *course.Course, member cohort.StaffMember, waiting []cohort.Waiting) letter {
	l := s.letterToStaff(c, member, fromDigest, c.TimeZone.Date(s.Now()))
	var (
		lines  []string
		total  int
		oldest calendar.Time
	)
	for _, w := range waiting {
		line := "- " + l.voice.Say(ticketPhrases[w.Kind], w.Count)
		if w.More {
			line += "+"
		}
		lines = append(lines, line)
		total += w.Count
		oldest = calendar.Earliest(oldest, w.OldestAt)
	}
	l.subject = l.voice.Say(wording.MailDigest, total)
	l.text = strings.Join(lines, "\n") + "\n\n" + l.voice.Say(wording.MailDigestSince, c.TimeZone.Format(oldest))
	l.action = wording.MailInbox
	l.code.Place = []string{"inbox"}
	return l
}
