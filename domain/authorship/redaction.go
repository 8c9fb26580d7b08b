package authorship

import (
	"stepwell/domain/encode"
)

// Redactions returns each stored text that names a learner in another learner's records, and what
// to put in its place when that learner is erased.
//
// Records are stored as JSON, so the texts are given as JSON spells them.
func Redactions(learnerID string) map[string]string {
	const erasedWork = "the earlier work of a learner since erased"
	// A doubt's reason and its ticket's summary name the learner in a sentence.
	inRecord := escape(workOf(learnerID))
	// A webhook that waits to be sent holds that ticket as JSON within JSON.
	inWebhook := escape(inRecord)
	return map[string]string{
		inRecord:             erasedWork,
		inWebhook:            erasedWork,
		overlapOf(learnerID): overlapOf("(erased)"),
	}
}

// overlapOf returns how a record.Overlap with a learner's work starts in the journal.
func overlapOf(learnerID string) string { return `{"learnerId":"` + escape(learnerID) + `","share":` }

// escape returns a text as it stands between the quotes of a JSON string.
func escape(text string) string {
	quoted := encode.JSON(text)
	return string(quoted[1 : len(quoted)-1])
}
