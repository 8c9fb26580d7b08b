package program

import (
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// The codes of the warnings that publishing gives of reference programs.
const (
	ReferenceFails   fault.Code = "reference_fails"
	ReferenceUntried fault.Code = "reference_untried"
)

// ExplainToAuthor is Explain for someone who may see the hidden tests.
func ExplainToAuthor(ran *record.Ran, voice wording.Voice) string {
	failed := firstFailure(ran)
	if failed == nil {
		return ""
	}
	seen := *failed
	seen.Hidden = false
	return explainTest(seen, voice)
}
