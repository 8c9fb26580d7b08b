package verify

import (
	"context"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"

	"stepwell/domain/cohort"
	"stepwell/domain/record"
)

const (
	// A shingle is a run of this many words, which two texts seldom share by chance.
	shingleWords = 6
	// shinglesMin leaves out texts so short that anyone might write the same.
	shinglesMin = 12
	// sampleSize is how many shingles stand for a deliverable in D1, as its fingerprints. Taking the
	// smallest hashes picks the same passages from any two texts that share them.
	sampleSize = 24
)

// Fingerprints remembers who first handed in a passage.
type Fingerprints interface {
	ClaimFingerprints(ctx context.Context, m cohort.Member, task string, hashes []string) (other string, shared []string, err error)
}

// shingles returns the sorted hashes of every run of words. Case, spacing and punctuation do not count.
func shingles(texts ...string) []uint64 {
	var hashes []uint64
	for _, text := range texts {
		var window [shingleWords]string
		count := 0
		for word := range strings.FieldsFuncSeq(norm.NFC.String(text), separatesWords) {
			copy(window[:], window[1:])
			window[shingleWords-1] = strings.ToLower(word)
			count++
			if count >= shingleWords {
				hash := fnv.New64a()
				hash.Write([]byte(strings.Join(window[:], " ")))
				hashes = append(hashes, hash.Sum64())
			}
		}
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}

func separatesWords(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }

// courseShingles takes an author's texts both as written and as they would read once published as HTML.
func courseShingles(texts []string) []uint64 {
	forms := slices.Clone(texts)
	for _, text := range texts {
		if tree, err := html.Parse(strings.NewReader(text)); err == nil {
			forms = append(forms, visibleText(tree))
		}
	}
	return shingles(forms...)
}

// without removes from hashes, in place, those that are in the sorted list.
func without(hashes, sorted []uint64) []uint64 {
	return slices.DeleteFunc(hashes, func(hash uint64) bool {
		_, found := slices.BinarySearch(sorted, hash)
		return found
	})
}

// overlap finds out whether much of a text is also in the course's examples, or else in an earlier learner's work.
// It returns nil if not. The task's starter text does not count, since anyone may copy it.
func (r *run) overlap(ctx context.Context, text string) (*record.Overlap, error) {
	own := without(shingles(text), r.starter)
	if len(own) < shinglesMin {
		return nil, nil
	}
	original := without(slices.Clone(own), r.examples)
	if share := 1 - float64(len(original))/float64(len(own)); share >= cohort.OverlapMin {
		return &record.Overlap{Share: record.Round(share), Fingerprints: sampleOf(without(own, original))}, nil
	}
	sample := sampleOf(original)
	other, shared, err := r.Fingerprints.ClaimFingerprints(ctx, r.try.Member, r.try.Subject.TaskID, sample)
	if share := float64(len(shared)) / float64(len(sample)); share >= cohort.OverlapMin {
		return &record.Overlap{LearnerID: other, Share: record.Round(share), Fingerprints: shared}, nil
	}
	return nil, err
}

// sampleOf returns the fingerprints that stand for some sorted shingles.
func sampleOf(hashes []uint64) []string {
	var sample []string
	for _, hash := range hashes[:min(len(hashes), sampleSize)] {
		sample = append(sample, strconv.FormatUint(hash, 36))
	}
	return sample
}
