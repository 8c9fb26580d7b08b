package mail

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
	"stepwell/worker/auth"
	"stepwell/worker/wire"
)

// accountsMax bounds the courses that one link opens. Their ids all fit in one token.
const accountsMax = 40

// Account is one person's place in one course.
type Account struct {
	Token   string      `json:"token"`
	Role    record.Role `json:"role"`
	Subject string      `json:"subject"`
	Name    string      `json:"name"`
	Course  string      `json:"course"`
	Title   string      `json:"title"`

	address string
	voice   wording.Voice
}

func (a Account) actor() record.Actor { return record.Actor{Role: a.Role, Subject: a.Subject} }

// accountsOf returns what a code opens by now. Whoever has since been given another address,
// removed or erased, or has had their tokens revoked, is left out.
func (s *Service) accountsOf(ctx context.Context, c code) ([]Account, error) {
	candidates, err := s.candidatesOf(ctx, c)
	if err != nil {
		return nil, err
	}
	var accounts []Account
	for _, candidate := range candidates {
		find := s.learnerAccount
		if candidate.Staff {
			find = s.staffAccount
		}
		account, err := find(ctx, candidate)
		if isShutOut(err) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if strings.EqualFold(account.address, c.Address) {
			accounts = append(accounts, account)
		}
	}
	return accounts, nil
}

// candidatesOf returns a code for each person and course that the given one may stand for.
func (s *Service) candidatesOf(ctx context.Context, c code) ([]code, error) {
	if c.Use != askedFor {
		return []code{c}, nil
	}
	staff, err := s.DB.People().StaffAt(ctx, c.Address)
	if err != nil {
		return nil, err
	}
	learners, err := s.DB.People().LearnersAt(ctx, c.Address)
	if err != nil {
		return nil, err
	}
	var candidates []code
	for _, found := range slices.Concat(staff, learners) {
		c.Staff = found.Role != record.Learner
		c.Subject = found.ID
		c.Course = found.Course
		candidates = append(candidates, c)
	}
	return candidates[:min(len(candidates), accountsMax)], nil
}

// callerOf lets a code be checked like a token that was issued when its mail was written.
func callerOf(c code, role record.Role) auth.Caller {
	return auth.Caller{
		Actor:     record.Actor{Role: role, Subject: c.Subject},
		Courses:   []string{c.Course},
		Confined:  role == record.Learner,
		IssuedAt:  c.issuedAt(),
		ExpiresAt: c.expiresAt(),
		TokenID:   "mail/" + c.ID,
	}
}

func (s *Service) learnerAccount(ctx context.Context, c code) (Account, error) {
	var h holder
	err := s.Objects.Ask(ctx, c.Subject, wire.Call{Op: HolderOp, Course: c.Course, Caller: callerOf(c, record.Learner)}, &h)
	return Account{
		Role:    record.Learner,
		Subject: c.Subject,
		Name:    h.Name,
		Course:  c.Course,
		Title:   oneLine(h.Title),
		address: h.Address,
		voice:   wording.Voice{Locale: h.Locale, Fallback: h.Fallback},
	}, err
}

func (s *Service) staffAccount(ctx context.Context, c code) (Account, error) {
	member, err := s.staffMember(ctx, c.Course, c.Subject)
	if err != nil {
		return Account{}, err
	}
	if _, err := s.Mentors.Check(ctx, callerOf(c, member.Role), c.Course); err != nil {
		return Account{}, err
	}
	newest, err := s.Catalog.Newest(ctx, c.Course)
	if err != nil {
		return Account{}, err
	}
	voice := staffVoice(member, newest)
	return Account{
		Role:    member.Role,
		Subject: member.ID,
		Name:    cmp.Or(member.Name, member.ID),
		Course:  c.Course,
		Title:   oneLine(voice.Name(newest.Title)),
		address: member.Email,
		voice:   voice,
	}, nil
}

// staffMember returns errBadCode for someone who is not on the staff.
func (s *Service) staffMember(ctx context.Context, courseID, id string) (cohort.StaffMember, error) {
	member, err := s.DB.Staff(courseID).Get(ctx, id)
	if err != nil || member == nil {
		return cohort.StaffMember{}, cmp.Or[error](err, errBadCode)
	}
	return *member, nil
}

func staffVoice(member cohort.StaffMember, c *course.Course) wording.Voice {
	return wording.Voice{Locale: cmp.Or(member.Locale, c.Language), Fallback: c.Language}
}
