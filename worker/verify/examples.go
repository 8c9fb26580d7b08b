package verify

import (
	"slices"
	"strconv"

	"stepwell/domain/course"
	"stepwell/domain/record"
)

// examplesMax is as many texts as a mentor can compare with a learner's.
const examplesMax = 3

// ExamplesIn returns the worked examples that some signals found a project to overlap with.
func ExamplesIn(c *course.Course, signals []record.Signal) []string {
	var hashes []uint64
	for _, signal := range signals {
		if signal.Overlap == nil || signal.Overlap.LearnerID != "" {
			continue
		}
		for _, fingerprint := range signal.Overlap.Fingerprints {
			hash, _ := strconv.ParseUint(fingerprint, 36, 64) // Only sampleOf writes them.
			hashes = append(hashes, hash)
		}
	}
	if len(hashes) == 0 {
		return nil
	}
	slices.Sort(hashes)
	var found []string
	for _, example := range workedExamples(c) {
		if shared, _ := partition(hashes, []string{example}); len(shared) > 0 && len(found) < examplesMax {
			found = append(found, example)
		}
	}
	return found
}
