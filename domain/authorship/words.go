package authorship

import (
	"fmt"
	"strings"

	"stepwell/domain/record"
)

// Reasons puts signals into words for a mentor. The words may name another learner, so they are never stored.
func Reasons(signals []record.Signal) []string {
	reasons := make([]string, len(signals))
	for i, signal := range signals {
		reasons[i] = reason(signal)
	}
	return reasons
}

func reason(signal record.Signal) string {
	if signal.Overlap == nil {
		return fmt.Sprintf("it is good on “%s”, where the learner's answers keep failing", signal.Skill)
	}
	return fmt.Sprintf("about %.0f%% of its text is also in %s", 100*signal.Overlap.Share, source(signal.Overlap))
}

func source(overlap *record.Overlap) string {
	switch overlap.LearnerID {
	case "":
		return "a worked example of the course"
	case record.ErasedLearner:
		return "the earlier work of a learner since erased"
	default:
		return fmt.Sprintf("the earlier work of learner %q", overlap.LearnerID)
	}
}

// InWords returns a ticket as staff are shown it, with a summary in place of its suspicion if it has one.
func InWords(t record.Ticket) record.Ticket {
	if t.Suspicion == nil {
		return t
	}
	reasons := strings.Join(Reasons(t.Suspicion.Signals), "; ")
	t.Summary = fmt.Sprintf("“%s” is worth a look: %s. This is a signal, not a finding.", t.Suspicion.TaskTitle, reasons)
	t.Suspicion = nil
	return t
}
