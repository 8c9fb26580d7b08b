package auth

import (
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/fault"
	"stepwell/domain/record"
)

// Caller is who a valid token speaks for.
type Caller struct {
	record.Actor
	// Courses are those that the token was issued for. A learner's token with none opens all of theirs.
	Courses []string `json:"courses,omitempty"`
	// Confined keeps a learner's token to its Courses. Otherwise it also opens those in which staff enrolled the same person.
	Confined bool `json:"confined,omitempty"`
	// Groups are those that a mentor is limited to in the course of the request. They come from the list of staff, and not from the token.
	Groups []string `json:"groups,omitempty"`

	IssuedAt  calendar.Time `json:"issuedAt,omitempty"`
	ExpiresAt calendar.Time `json:"expiresAt,omitzero"`
	// TokenID names the token. If that is a session's, LinkID names the token that began it.
	TokenID string `json:"tokenId,omitempty"`
	LinkID  string `json:"linkId,omitempty"`
}

// CheckRevocation refuses a token that was issued no later than a revocation.
func (c Caller) CheckRevocation(revokedAt calendar.Time) error {
	if revokedAt > 0 && c.IssuedAt <= revokedAt {
		return fault.New(fault.Unauthenticated, "token_revoked", "this token has been revoked")
	}
	return nil
}

// ReachesGroup reports whether the caller may see the learners of a group, or those of none for "".
func (c Caller) ReachesGroup(group string) bool {
	return len(c.Groups) == 0 || slices.Contains(c.Groups, group)
}

// GroupsWithin returns the groups that a list is to keep to, or none if it is to hold everyone.
// That is the one which is asked for, or else all of the caller's.
func (c Caller) GroupsWithin(asked string) ([]string, error) {
	switch {
	case asked == "":
		return c.Groups, nil
	case !c.ReachesGroup(asked):
		return nil, fault.New(fault.NotFound, "group_not_found", "you are not a mentor of the group %s", fault.Quote(asked))
	default:
		return []string{asked}, nil
	}
}
