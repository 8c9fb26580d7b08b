package enrolment

import "strings"

// IDKey is the same for two ids that a roster means one learner by. Only an id that is an e-mail address may differ
// in case, and then only in its ASCII letters, which are all that SQL can fold.
func IDKey(id string) string {
	if !strings.Contains(id, "@") {
		return id
	}
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r - 'A' + 'a'
		}
		return r
	}, id)
}
