package mail

import (
	"cmp"
	"context"
	"crypto/rand"
	"log/slog"
	netmail "net/mail"
	"strings"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/auth"
)

// A request for a link is handed to an object, which answers at once and does the rest as a job. So
// the reply cannot show, even by its timing, whether anyone has the address. The object stores nothing.
const (
	// linkObject is a name that no learner can have.
	linkObject = ".."
	// LinkRequestPrefix starts that object's input, and the address follows it.
	LinkRequestPrefix = "sign-in\n"
	// linkPatience leaves most of a link's life to its reader.
	linkPatience = 5 * calendar.Minute

	addressBytesMax = 254
)

var linkLimits = d1.LinkLimits{Burst: askedFor.lifetime(), BurstMax: 3, DailyMax: 10}

// AskForLink has a sign-in link mailed to an address, if anyone holds it.
func (s *Service) AskForLink(ctx context.Context, address string) error {
	address = strings.TrimSpace(address)
	parsed, err := netmail.ParseAddress(address)
	if err != nil || len(address) > addressBytesMax {
		return fault.Field("email", fault.Malformed, "must be one e-mail address, like ann@example.org")
	}
	if !s.On() {
		return nil
	}
	if _, err := s.Objects.Transport.Start(ctx, linkObject, LinkRequestPrefix+parsed.Address)(); err != nil {
		return fault.New(fault.Unavailable, "agent_unavailable", "the request could not be taken; send it again")
	}
	return nil
}

// SendLink mails the link that AskForLink was asked for.
func (s *Service) SendLink(ctx context.Context, address string) {
	if !s.On() {
		return
	}
	var l *letter
	key := "sign-in_" + rand.Text()
	err := s.persist(linkPatience, func() (err error) {
		l, err = s.linkLetter(ctx, address, key)
		return err
	})
	if err != nil {
		slog.Error("a sign-in link could not be made", "error", err)
		return
	}
	if l != nil {
		_ = s.post(ctx, *l, linkPatience) // It logs and counts its own failure, and nobody is left to tell.
	}
}

// linkLetter returns nil if nobody holds the address, or if that has had its share of links.
func (s *Service) linkLetter(ctx context.Context, address, key string) (*letter, error) {
	c := code{Use: askedFor, Address: address, IssuedAt: int64(s.Now())}
	accounts, err := s.accountsOf(ctx, c)
	if err != nil || len(accounts) == 0 {
		return nil, err
	}
	reserved, err := s.DB.Mail().ReserveLink(ctx, s.Post.codes.boxOf(address), key, s.Now(), linkLimits)
	if err != nil || !reserved {
		return nil, err
	}
	first := accounts[0]
	// The mail goes to the address as the school has it, and never as a stranger has spelt it.
	c.Address = first.address
	return &letter{
		key:     key,
		voice:   first.voice,
		subject: first.voice.Say(wording.MailSignIn),
		text:    first.voice.Say(wording.MailSignInText, int(askedFor.lifetime()/calendar.Minute)),
		action:  wording.MailSignInAction,
		code:    c,
	}, nil
}

// SignedIn is what a code is traded for. An address may be held under several ids or roles, and a
// token speaks for only one. So the first fields are for the holder of the first choice.
type SignedIn struct {
	Token   string      `json:"token"`
	Role    record.Role `json:"role"`
	Subject string      `json:"subject"`
	Courses []string    `json:"courses"`
	Choices []Account   `json:"choices"`
}

// Redeem trades a code for tokens, once. Only a request with the same id may come again, as it does when a reply is lost.
func (s *Service) Redeem(ctx context.Context, text, requestID string) (*SignedIn, error) {
	c, err := s.read(text)
	if err != nil {
		return nil, err
	}
	if s.Now() >= c.expiresAt() {
		return nil, errBadCode
	}
	accounts, err := s.accountsOf(ctx, c)
	if err != nil {
		return nil, err
	}
	if len(accounts) == 0 {
		return nil, errBadCode
	}
	if err := s.DB.Mail().ForgetLinks(ctx, s.Post.codes.boxOf(c.Address)); err != nil {
		return nil, err
	}
	// The code is spent last, so that an outage does not use it up.
	fresh, err := s.DB.Codes().Spend(ctx, c.ID, digestOf(cmp.Or(requestID, rand.Text())), c.expiresAt())
	if err != nil {
		return nil, err
	}
	if !fresh {
		return nil, errBadCode
	}
	return s.signIn(accounts)
}

func (s *Service) signIn(accounts []Account) (*SignedIn, error) {
	courses := map[record.Actor][]string{}
	for _, a := range accounts {
		courses[a.actor()] = append(courses[a.actor()], a.Course)
	}
	tokens := map[record.Actor]string{}
	for actor, theirs := range courses {
		token, _, err := s.Keys.IssueConfined(actor, theirs, s.Now(), auth.DefaultTTL)
		if err != nil {
			return nil, err
		}
		tokens[actor] = token
	}
	for i := range accounts {
		accounts[i].Token = tokens[accounts[i].actor()]
	}
	first := accounts[0]
	return &SignedIn{Token: first.Token, Role: first.Role, Subject: first.Subject, Courses: courses[first.actor()], Choices: accounts}, nil
}
