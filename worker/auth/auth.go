// Package auth issues and checks tokens, and says what their holders may do.
package auth

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"stepwell/domain/cache"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/record"
)

// Limits on a token.
const (
	DefaultTTL = 30 * calendar.Day
	TTLMax     = 366 * calendar.Day
	BytesMax   = 8 << 10

	// clockSkew is how far ahead a school's clock may run. A token from further in the future would outlive its revocation.
	clockSkew = calendar.Minute
	// verifiedBytesMax counts the tokens' text, so that an isolate remembers some thousands.
	verifiedBytesMax = 512 << 10
)

// expiryMax stands for any later expiry, which a school may set to mean "never" and RFC 3339 cannot write.
var expiryMax = calendar.At(time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC))

// Keys issues tokens and verifies them.
type Keys struct {
	adminTokens  []string
	tokenSecrets []string
	// verified saves checking a token's signature on every request.
	verified *cache.Cache[string, Caller]
}

// NewKeys takes the secrets. The first of each list is current, and any other is still accepted.
func NewKeys(adminTokens, tokenSecrets []string) Keys {
	return Keys{adminTokens: adminTokens, tokenSecrets: tokenSecrets, verified: cache.New[string, Caller](verifiedBytesMax)}
}

type claims struct {
	jwt.RegisteredClaims
	Role    record.Role `json:"role"`
	Courses []string    `json:"courses,omitempty"`
	// Millis completes iat, so that a token issued just after a revocation is told from one just before.
	Millis int `json:"iat_ms,omitempty"`
	// Link is set in a session's token, to the id of the token that began it.
	Link     string `json:"stepwell_link,omitempty"`
	Confined bool   `json:"confined,omitempty"`
}

// Issue signs a token, and returns it with its expiry.
func (k Keys) Issue(actor record.Actor, courses []string, now calendar.Time, ttl calendar.Duration) (string, calendar.Time, error) {
	return k.sign(claims{Role: actor.Role, Courses: courses}, actor.Subject, now, ttl)
}

// IssueConfined signs a token that opens these courses and never another. Whatever is issued on an owner's word must
// be confined, since an owner can enrol any id under any name and address.
func (k Keys) IssueConfined(actor record.Actor, courses []string, now calendar.Time, ttl calendar.Duration) (string, calendar.Time, error) {
	return k.sign(claims{Role: actor.Role, Courses: courses, Confined: actor.Role == record.Learner}, actor.Subject, now, ttl)
}

func (k Keys) sign(c claims, subject string, now calendar.Time, ttl calendar.Duration) (string, calendar.Time, error) {
	expiry := now.Add(ttl + calendar.Second - 1).Std().Truncate(time.Second)
	c.RegisteredClaims = jwt.RegisteredClaims{
		ID:        randomID(),
		Subject:   subject,
		IssuedAt:  jwt.NewNumericDate(now.Std()),
		ExpiresAt: jwt.NewNumericDate(expiry),
	}
	c.Millis = int(now % calendar.Time(calendar.Second))
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, c).SignedString([]byte(k.tokenSecrets[0]))
	return token, calendar.At(expiry), err
}

// Verify returns who a token speaks for. It knows nothing of revocations.
func (k Keys) Verify(token string, now calendar.Time) (Caller, error) {
	if len(token) > BytesMax+sessionBytesMax {
		return Caller{}, invalid("it is too long")
	}
	if known, ok := k.verified.Get(token); ok && now < known.ExpiresAt {
		return known, nil
	}
	if k.isAdmin(token) {
		return Caller{Actor: record.Actor{Role: record.Admin}}, nil
	}
	c, _, err := k.parse(token, now)
	switch {
	case errors.Is(err, jwt.ErrTokenExpired):
		return Caller{}, fault.New(fault.Unauthenticated, "token_expired", "this token has expired")
	case errors.Is(err, jwt.ErrTokenInvalidClaims):
		return Caller{}, invalid("it needs exp, and any nbf must have passed")
	case err != nil:
		return Caller{}, invalid("it is neither the admin token nor an HS256 JWT signed with TOKEN_SECRET")
	case c.Role != record.Learner && !c.Role.Teaches():
		return Caller{}, invalid("its role must be learner, mentor or owner")
	case course.CheckID(c.Subject) != nil:
		return Caller{}, invalid("its sub must be the id of a learner or of a member of staff")
	case c.IssuedAt == nil || c.IssuedAt.After(now.Add(clockSkew).Std()):
		return Caller{}, invalid("its iat must be set, in seconds, and not in the future")
	}
	caller := Caller{
		Actor:     record.Actor{Role: c.Role, Subject: c.Subject},
		Courses:   c.Courses,
		Confined:  c.Confined,
		IssuedAt:  calendar.At(c.IssuedAt.Time).Add(calendar.Duration(c.Millis) % calendar.Second),
		ExpiresAt: min(calendar.At(c.ExpiresAt.Time), expiryMax),
		TokenID:   idOf(token),
		LinkID:    c.Link,
	}
	k.verified.Put(strings.Clone(token), caller, len(token))
	return caller, nil
}

// isAdmin compares digests, so that the time taken tells nothing of the token's length either.
func (k Keys) isAdmin(token string) bool {
	given := sha256.Sum256([]byte(token))
	return slices.ContainsFunc(k.adminTokens, func(admin string) bool {
		want := sha256.Sum256([]byte(admin))
		return subtle.ConstantTimeCompare(given[:], want[:]) == 1
	})
}

// parse checks a token's signature and times, and returns its claims with the secret that signed it.
func (k Keys) parse(token string, now calendar.Time) (c claims, secret []byte, err error) {
	parser := jwt.NewParser(
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithExpirationRequired(), jwt.WithTimeFunc(now.Std))
	err = jwt.ErrTokenSignatureInvalid
	for i := 0; i < len(k.tokenSecrets) && errors.Is(err, jwt.ErrTokenSignatureInvalid); i++ {
		secret = []byte(k.tokenSecrets[i])
		_, err = parser.ParseWithClaims(token, &c, func(*jwt.Token) (any, error) { return secret, nil })
	}
	return c, secret, err
}

func invalid(why string) error {
	return fault.New(fault.Unauthenticated, "token_invalid", "this token is not valid: %s", why)
}
