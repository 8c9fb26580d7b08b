package authorship

import (
	"strconv"
	"strings"

	"stepwell/domain/record"
)

// Format 1 stored signals as sentences. This file reads them back into data. It spells the sentences
// out again, so that the wording of today's can change without it.

// SignalsFromFormat1 reads the reasons of a stored doubt.
func SignalsFromFormat1(reasons []string) []record.Signal {
	signals := make([]record.Signal, len(reasons))
	for i, reason := range reasons {
		signals[i] = signalFromFormat1(reason)
	}
	return signals
}

func signalFromFormat1(reason string) record.Signal {
	if rest, contradicted := strings.CutPrefix(reason, "it is good on “"); contradicted {
		return record.Signal{Skill: strings.TrimSuffix(rest, "”, where the learner's answers keep failing")}
	}
	amount, source, _ := strings.Cut(strings.TrimPrefix(reason, "about "), "% of its text is also in ")
	percent, _ := strconv.Atoi(amount) // Format 1 wrote nothing but a whole number here.
	return record.Signal{Overlap: &record.Overlap{LearnerID: learnerFromFormat1(source), Share: float64(percent) / 100}}
}

func learnerFromFormat1(source string) string {
	if source == "a worked example of the course" {
		return ""
	}
	id, err := strconv.Unquote(strings.TrimPrefix(source, "the earlier work of learner "))
	if err != nil {
		return record.ErasedLearner
	}
	return id
}

// TitleFromFormat1 reads the task's title from the summary of an authorship ticket. The rest of a
// summary may have been cut short, so the signals are to be taken from the ticket's evaluation.
func TitleFromFormat1(summary string) string {
	title, _, _ := strings.Cut(strings.TrimPrefix(summary, "“"), "” is worth a look")
	return title
}
