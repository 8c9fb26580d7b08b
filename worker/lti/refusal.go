package lti

import (
	"log/slog"
	"net/http"

	"github.com/tidwall/gjson"

	"stepwell/domain/fault"
	"stepwell/domain/wording"
	"stepwell/worker/wire"
)

// The codes of the refusals that a visit can meet.
const (
	unknownPlatform    = "platform_not_found"
	launchInvalid      = "launch_invalid"
	launchStale        = "launch_stale"
	cookieMissing      = "cookie_missing"
	linkInvalid        = "link_invalid"
	roleRefused        = "role_refused"
	platformFailed     = "platform_failed"
	invitationInvalid  = "invitation_invalid"
	registrationFailed = "registration_failed"
)

func invalid(format string, args ...any) error {
	return fault.New(fault.Unreadable, launchInvalid, format, args...)
}

func stale(why string) error { return fault.New(fault.Unreadable, launchStale, "%s", why) }

// quoteLong shows more than fault.Quote does, since two addresses or ids may differ only at their ends.
func quoteLong(text string) string { return `"` + wording.Shorten(oneLine(text), labelRunesMax) + `"` }

// adviceOn returns what to tell the person who has met a refusal.
func adviceOn(code string) wording.Phrase {
	switch code {
	case unknownPlatform:
		return wording.LTIUnknown
	case launchInvalid:
		return wording.LTIInvalid
	case launchStale:
		return wording.LTIStale
	case cookieMissing:
		return wording.LTINoCookie
	case linkInvalid, "course_not_found":
		return wording.LTIBadLink
	case roleRefused:
		return wording.LTIWrongRole
	case "course_archived":
		return wording.LTIClosed
	case invitationInvalid:
		return wording.LTIUninvited
	case registrationFailed:
		return wording.LTINotRegistered
	default:
		return wording.LTIBusy
	}
}

// Refusal returns the page that tells a visitor what to do about an error, and their administrator its cause.
func Refusal(v *Visit, err error) Response {
	problem := wire.Problem(err)
	if problem.Status < http.StatusInternalServerError {
		slog.Info("a visit by LTI was refused", "code", problem.Code)
	}
	voice := v.voice()
	content := tag(`<p>%s</p><p class="note">%s <span lang="en">%s (%s)</span></p>`,
		voice.Say(adviceOn(problem.Code)), voice.Say(wording.LTIDetail), gjson.Get(problem.Body, "detail").Str, problem.Code)
	return page{voice: voice, heading: voice.Say(wording.LTIRefused), content: content}.respond(problem.Status)
}
