package mail

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
)

// A use is what a code is good for.
type use string

const (
	// askedFor signs in to any course that holds the address. The next three are for one person in one course.
	askedFor      use = "asked"
	fromMessage   use = "message"
	fromDigest    use = "digest"
	fromInvite    use = "invite"
	unsubscribing use = "stop"
)

// lifetime returns how long a code signs its holder in.
func (u use) lifetime() calendar.Duration {
	switch u {
	case askedFor:
		return 15 * calendar.Minute
	case fromDigest:
		return 3 * calendar.Day
	case fromMessage:
		return 7 * calendar.Day
	case fromInvite:
		return 14 * calendar.Day
	case unsubscribing:
		// It signs nobody in.
	}
	return 0
}

// code is what a link in a mail says. It is signed and not stored, so every try at a mail makes the
// same one. The page reads it too, in web/src/mail/code.ts, to lead on from one that is used up.
type code struct {
	Use use `json:"use"`
	// Address is where the mail went. A code that unsubscribes crosses in a query, so it has only the digest.
	Address string `json:"to"`
	Staff   bool   `json:"staff,omitempty"`
	Subject string `json:"sub,omitempty"`
	Course  string `json:"course,omitempty"`
	// Place is the screen to open, with its parameters.
	Place []string `json:"place,omitempty"`
	// IssuedAt is in Unix milliseconds, which are shorter than a calendar.Time is as text.
	IssuedAt int64 `json:"at,omitempty"`
	// ID tells the codes of two mails apart.
	ID string `json:"id,omitempty"`
}

func (c code) issuedAt() calendar.Time { return calendar.Time(c.IssuedAt) }

func (c code) expiresAt() calendar.Time { return c.issuedAt().Add(c.Use.lifetime()) }

const signatureBytes = 16

var errBadCode = fault.New(fault.Unauthenticated, "code_invalid", "this link is used up, too old or not one of ours")

// codes signs with the first secret, and takes any.
type codes struct{ secrets []string }

// write returns the signature and then the JSON, in base64url.
func (k codes) write(c code) string {
	claims := encode.JSON(c)
	return base64.RawURLEncoding.EncodeToString(append(sign(k.secrets[0], claims), claims...))
}

// read checks only the signature.
func (k codes) read(text string) (c code, err error) {
	raw, err := base64.RawURLEncoding.Strict().DecodeString(text)
	if err != nil || len(raw) < signatureBytes {
		return c, errBadCode
	}
	signature, claims := raw[:signatureBytes], raw[signatureBytes:]
	for _, secret := range k.secrets {
		if hmac.Equal(signature, sign(secret, claims)) {
			err := json.Unmarshal(claims, &c)
			return c, err
		}
	}
	return c, errBadCode
}

// boxOf names an address in D1, in a way that nobody can check without the secret.
func (k codes) boxOf(address string) string {
	return base64.RawURLEncoding.EncodeToString(sign(k.secrets[0], []byte(strings.ToLower(address))))
}

// sign starts with a line of its own, so that nothing which it signs could be a token.
func sign(secret string, content []byte) []byte {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte("stepwell mail\n"))
	mac.Write(content)
	return mac.Sum(nil)[:signatureBytes]
}

// digestOf returns a short name for a text.
func digestOf(text string) string {
	const digestBytes = 12
	sum := sha256.Sum256([]byte(text))
	return base64.RawURLEncoding.EncodeToString(sum[:digestBytes])
}

func addressDigest(address string) string { return digestOf(strings.ToLower(address)) }
