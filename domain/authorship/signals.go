package authorship

import (
	"fmt"

	"stepwell/domain/grading"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Copied returns a reason for doubt for each text that a project overlaps with.
func Copied(overlaps []record.Overlap) []string {
	var reasons []string
	for _, overlap := range overlaps {
		source := "a worked example of the course"
		if overlap.LearnerID != "" {
			source = workOf(overlap.LearnerID)
		}
		reasons = append(reasons, fmt.Sprintf("about %.0f%% of its text is also in %s", 100*overlap.Share, source))
	}
	return reasons
}

func workOf(learnerID string) string { return fmt.Sprintf("the earlier work of learner %q", learnerID) }

// Contradicted returns a reason for doubt for each skill that a project is good on while the
// learner's answers keep failing. It looks only at a project that is about to pass on its first marking.
func Contradicted(w grading.Work, model *mastery.Model, staff wording.Voice) []string {
	if !w.Pending() || !w.Passes() {
		return nil
	}
	var reasons []string
	for _, claim := range w.Claims {
		if model.Of(claim.Indicator).Failing() && w.Shows(claim.Indicator) {
			title := staff.Name(w.Course.Indicator(claim.Indicator).Title)
			reasons = append(reasons, fmt.Sprintf("it is good on “%s”, where the learner's answers keep failing", title))
		}
	}
	return reasons
}
