package authorship

import (
	"slices"

	"stepwell/domain/grading"
	"stepwell/domain/mastery"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// Copied returns a signal for each text that a project overlaps with.
func Copied(overlaps []record.Overlap) []record.Signal {
	var signals []record.Signal
	for _, overlap := range overlaps {
		signals = append(signals, record.Signal{Overlap: &overlap})
	}
	return signals
}

// Contradicted returns a signal for each skill that a project is good on while the
// learner's answers keep failing. It looks only at a project that is about to pass on its first marking.
func Contradicted(w grading.Work, model *mastery.Model, staff wording.Voice) []record.Signal {
	if !w.Pending() || !w.Passes() {
		return nil
	}
	var signals []record.Signal
	for _, claim := range w.Claims {
		if model.Of(claim.Indicator).Failing() && w.Shows(claim.Indicator) {
			title := staff.Name(w.Course.Indicator(claim.Indicator).Title)
			signals = append(signals, record.Signal{Skill: title})
		}
	}
	return signals
}

// growthMax is by how much an overlap's share may grow and still be the same. A sample is no more exact than that.
const growthMax = 0.25

// repeats reports whether a signal says nothing beyond an earlier one.
func repeats(signal, earlier record.Signal) bool {
	if signal.Overlap == nil || earlier.Overlap == nil {
		return signal.Skill == earlier.Skill
	}
	return sameText(signal.Overlap, earlier.Overlap) && record.Round(signal.Overlap.Share-earlier.Overlap.Share) <= growthMax
}

// sameText reports whether at least half of an overlap lies in an earlier one. Without fingerprints it goes by the source.
func sameText(overlap, earlier *record.Overlap) bool {
	if len(earlier.Fingerprints) == 0 {
		return overlap.LearnerID == earlier.LearnerID
	}
	known := 0
	for _, fingerprint := range overlap.Fingerprints {
		if slices.Contains(earlier.Fingerprints, fingerprint) {
			known++
		}
	}
	return 2*known >= len(overlap.Fingerprints)
}
