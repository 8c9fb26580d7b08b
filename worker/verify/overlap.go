package verify

import (
	"context"
	"slices"
	"strconv"

	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

const (
	// shinglesMin leaves out texts so short that anyone might write the same.
	shinglesMin = 12
	// programShinglesMin is the same for a program that tests judge, and is about forty lines. The task fixes its
	// names and its output, so shorter ones that are right come out alike with no copying.
	programShinglesMin = 150
	// sampleSize is how many shingles stand for a deliverable in D1, as its fingerprints. Taking the
	// smallest hashes picks the same passages from any two texts that share them.
	sampleSize = 24
)

// Fingerprints remembers who first handed in a passage.
type Fingerprints interface {
	ClaimFingerprints(ctx context.Context, m cohort.Member, task string, hashes []string) (other string, shared []string, err error)
}

// Courses gives the texts of a whole course, which are too many for an effect to carry.
type Courses interface {
	Newest(ctx context.Context, id string) (*course.Course, error)
}

// overlap finds out whether much of a text is also in the course's examples, or else in an earlier learner's work.
// It returns nil if not. What the course's lessons and tasks say does not count, since anyone may copy it.
func (r *run) overlap(ctx context.Context, deliverable, text string) (*record.Overlap, error) {
	// The effect holds the task's own texts as the learner saw them, which a later version may have changed.
	_, own := partition(shingles(text), r.try.Inspect.Starter)
	if len(own) < shinglesMin {
		return nil, nil
	}
	c, err := r.Courses.Newest(ctx, r.try.Member.Course)
	if err != nil {
		return nil, err
	}
	_, own = partition(own, freeToCopy(c))
	if len(own) < shinglesMin {
		return nil, nil
	}
	copied, original := partition(own, slices.Concat(r.try.Inspect.Examples, workedExamples(c)))
	if share := float64(len(copied)) / float64(len(own)); share >= cohort.OverlapMin {
		return &record.Overlap{Share: record.Round(share), Fingerprints: sampleOf(copied)}, nil
	}
	if r.isTested(deliverable) && len(own) < programShinglesMin {
		return nil, nil
	}
	sample := sampleOf(original)
	other, shared, err := r.Fingerprints.ClaimFingerprints(ctx, r.try.Member, r.try.Subject.TaskID, sample)
	if share := float64(len(shared)) / float64(len(sample)); share >= cohort.OverlapMin {
		return &record.Overlap{LearnerID: other, Share: record.Round(share), Fingerprints: shared}, nil
	}
	return nil, err
}

// isTested reports whether a deliverable is a program that tests judge.
func (r *run) isTested(deliverable string) bool {
	return slices.ContainsFunc(r.try.Inspect.Checks, func(c record.Check) bool {
		return c.Type == course.Tests && c.Deliverable == deliverable
	})
}

// sampleOf returns the fingerprints that stand for some sorted shingles.
func sampleOf(hashes []uint64) []string {
	var sample []string
	for _, hash := range hashes[:min(len(hashes), sampleSize)] {
		sample = append(sample, strconv.FormatUint(hash, 36))
	}
	return sample
}

// freeToCopy returns what a course's tasks put before a learner, in every language, but for the worked examples.
func freeToCopy(c *course.Course) []string {
	var texts []course.Text
	for _, task := range c.Tasks {
		texts = append(texts, task.Title, task.Objective, task.Body, task.Starter)
		texts = append(texts, task.Hints...)
		for _, criterion := range task.Rubric {
			texts = append(texts, criterion.Text)
		}
		for _, id := range task.Questions {
			// Only an open question sets something to write, so the rest of a large bank need not be decoded.
			if c.Metadata(id).Type == course.Open {
				texts = append(texts, c.Question(id).Prompt)
			}
		}
	}
	return inEveryLanguage(texts)
}

func workedExamples(c *course.Course) []string {
	var texts []course.Text
	for _, task := range c.Tasks {
		texts = append(texts, task.Example)
	}
	return inEveryLanguage(texts)
}

func inEveryLanguage(texts []course.Text) []string {
	var all []string
	for _, translation := range slices.Concat(texts...) {
		all = append(all, translation.Words)
	}
	return all
}
