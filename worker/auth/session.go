package auth

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"strings"

	"github.com/golang-jwt/jwt/v5"

	"stepwell/domain/calendar"
	"stepwell/domain/fault"
)

// sessionBytesMax is how much longer a session's token may be than the link's.
const sessionBytesMax = 256

// ErrSignedOut refuses a session that has ended, and the link that began it.
var ErrSignedOut = fault.New(fault.Unauthenticated, "token_revoked", "this token was voided when its holder signed out")

// BeginSession returns a token for one device, with the rights and the times of the link's. Signing
// out with it voids the link, and leaves the sessions that other devices have begun with that link.
//
// A session begins no other, or signing out would not be the end of it. It gets its own token back.
func (k Keys) BeginSession(link string, now calendar.Time) (string, error) {
	c, secret, err := k.parse(link, now)
	if err != nil || c.Link != "" {
		return link, err
	}
	c.ID = randomID()
	c.Link = idOf(link)
	// With the link's own secret, the session ends when that secret is withdrawn.
	return jwt.NewWithClaims(jwt.SigningMethodHS256, c).SignedString(secret)
}

// SessionTokens returns the ids of the tokens that signing out voids.
func (c Caller) SessionTokens() []string {
	if c.LinkID == "" {
		return []string{c.TokenID}
	}
	return []string{c.TokenID, c.LinkID}
}

// RestOfSecond returns how long it is until the next whole second. A school's own tokens tell their
// time in seconds. So whatever voids tokens waits that long before it replies, and a token that is
// minted after the reply is never taken for one from before.
func RestOfSecond(now calendar.Time) calendar.Duration {
	return calendar.Second - calendar.Duration(now)%calendar.Second
}

// idOf names any token, whoever minted it. It leaves out the signature, which can be spelt in several ways.
func idOf(token string) string {
	signed := token[:strings.LastIndexByte(token, '.')]
	sum := sha256.Sum256([]byte(signed))
	return base64.RawURLEncoding.EncodeToString(sum[:16])
}

// randomID makes a token differ from any other that is issued at the same instant.
func randomID() string { return rand.Text()[:13] }
