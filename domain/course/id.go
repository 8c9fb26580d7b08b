package course

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"stepwell/domain/fault"
)

// idRunesMax bounds every id.
const idRunesMax = 128

// Tasks that the agent makes up have ids with these prefixes, which an author's tasks may not take.
const (
	ReviewPrefix  = "review:"
	ProbePrefix   = "probe:"
	ExplainPrefix = "explain:"
	// StudyPrefix lies within ReviewPrefix, so that it takes no more ids away from authors.
	StudyPrefix = ReviewPrefix + "study:"
)

// IsMadeUp reports whether a task is the agent's own rather than the author's.
func IsMadeUp(taskID string) bool {
	return strings.HasPrefix(taskID, ReviewPrefix) || strings.HasPrefix(taskID, ProbePrefix) ||
		strings.HasPrefix(taskID, ExplainPrefix)
}

// SubjectOf returns the indicator or the project that a made-up task is about.
func SubjectOf(taskID string) string {
	_, subject, _ := strings.Cut(taskID, ":")
	return subject
}

// CheckID says why a text cannot be an id. It refuses only what would not survive a URL path
// or the trip through JavaScript, where two such ids could turn into one.
func CheckID(id string) error {
	switch {
	case strings.TrimSpace(id) == "":
		return fault.Value(fault.Required, "must not be empty")
	case utf8.RuneCountInString(id) > idRunesMax:
		return fault.Longer(idRunesMax)
	case id == "." || id == "..":
		return fmt.Errorf("cannot be %q, which a URL path drops", id)
	case strings.ContainsFunc(id, isUnsafeInID):
		return errors.New("must not hold control characters or broken Unicode")
	}
	return nil
}

func isUnsafeInID(r rune) bool { return unicode.IsControl(r) || r == '\uFEFF' || r == utf8.RuneError }
