// Package lti makes Stepwell an LTI 1.3 Advantage tool, which a school's learning system can open.
// The specification calls that system the platform.
//
// A visit begins in login.go and goes on in launch.go. A learner's link to the platform is a file
// in their object, which the tutoring rules know nothing of. Announce keeps its grades up to date,
// and the GradeSender sends them.
package lti

import (
	"crypto/sha256"
	"encoding/base32"
	"strings"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/worker/auth"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
	"stepwell/worker/upkeep"
)

// The tool's own addresses.
const (
	loginPath    = "/v1/lti/login"
	launchPath   = "/v1/lti/launch"
	keySetPath   = "/v1/lti/jwks"
	choicePath   = "/v1/lti/choice"
	registerPath = "/v1/lti/register"
	framesPath   = "/v1/lti/frames/"
)

// Needs is what a Tool is made from.
type Needs struct {
	Settings settings.Settings
	// Upkeep also gives D1, the courses, the learners' objects and the clock.
	Upkeep   upkeep.Service
	Tokens   auth.Keys
	Fetch    effect.Fetch
	RSA      RSA
	ReadPage ReadPage
}

// Tool does all the work of LTI that lies outside a learner's object.
type Tool struct {
	Registry Registry
	Keyring  Keyring
	Grades   GradeSender

	publicURL    string
	secrets      secrets
	upkeep       upkeep.Service
	db           d1.DB
	tokens       auth.Keys
	client       client
	services     services
	platformKeys platformKeys
	readPage     ReadPage
	now          func() calendar.Time
}

// New reads nothing and makes no key, so a school that has no platform pays nothing for it.
func New(n Needs) *Tool {
	db, now := n.Upkeep.DB, n.Upkeep.Now
	outside := client{fetch: n.Fetch, allowPrivate: n.Settings.AllowPrivateFetch}
	registry := Registry{db: db.Platforms(), client: outside}
	keyring := Keyring{db: db.ToolKeys(), rsa: n.RSA, secrets: n.Settings.TokenSecrets, now: now}
	platformServices := newServices(outside, keyring, now)
	return &Tool{
		Registry:     registry,
		Keyring:      keyring,
		Grades:       GradeSender{db: db, services: platformServices, now: now},
		publicURL:    n.Settings.PublicURL,
		secrets:      n.Settings.TokenSecrets,
		upkeep:       n.Upkeep,
		db:           db,
		tokens:       n.Tokens,
		client:       outside,
		services:     platformServices,
		platformKeys: newPlatformKeys(outside, n.RSA, now),
		readPage:     n.ReadPage,
		now:          now,
	}
}

// digestOf returns a name of 100 bits for a list of texts.
func digestOf(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		sum := sha256.Sum256([]byte(part))
		hash.Write(sum[:])
	}
	return strings.ToLower(base32.StdEncoding.EncodeToString(hash.Sum(nil))[:20])
}
