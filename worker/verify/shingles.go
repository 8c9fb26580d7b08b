package verify

import (
	"bytes"
	"hash/fnv"
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/text/unicode/norm"

	"stepwell/domain/pattern"
)

// A shingle is a run of this many words, which two texts seldom share by chance.
const shingleWords = 6

// shingles returns the sorted hashes of every run of words.
func shingles(text string) []uint64 { return slices.Compact(slices.Sorted(eachShingle(text))) }

// eachShingle yields the hash of each run of words in turn. Case, spacing and punctuation do not count.
func eachShingle(text string) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		hash := fnv.New64a()
		// The window holds the latest words, each with a space before it.
		var window []byte
		count := 0
		for word := range strings.FieldsFuncSeq(strings.ToLower(norm.NFC.String(text)), separatesWords) {
			window = append(window, ' ')
			window = append(window, word...)
			count++
			if count < shingleWords {
				continue
			}
			run := window[1:]
			hash.Reset()
			hash.Write(run)
			if !yield(hash.Sum64()) {
				return
			}
			window = append(window[:0], run[bytes.IndexByte(run, ' '):]...)
		}
	}
}

func separatesWords(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsMark(r) && !unicode.IsNumber(r)
}

// partition divides sorted hashes into those that are shingles of an author's texts, and the rest.
// It keeps no shingle of the texts, so a course of any size takes little memory.
func partition(hashes []uint64, texts []string) (shared, rest []uint64) {
	isShared := make([]bool, len(hashes))
	for _, text := range texts {
		for _, form := range formsOf(text) {
			for hash := range eachShingle(form) {
				if i, found := slices.BinarySearch(hashes, hash); found {
					isShared[i] = true
				}
			}
		}
	}
	rest = make([]uint64, 0, len(hashes))
	for i, hash := range hashes {
		if isShared[i] {
			shared = append(shared, hash)
		} else {
			rest = append(rest, hash)
		}
	}
	return shared, rest
}

// linkTarget is the part of a link in Markdown that a reader does not see.
var linkTarget = pattern.Lazy(`\]\([^)]*\)`)

// formsOf returns an author's text as it is written and, if that differs, as it reads on a page.
func formsOf(text string) []string {
	shown := linkTarget().ReplaceAllString(text, "]")
	if strings.ContainsAny(shown, "<&") {
		if tree, err := html.Parse(strings.NewReader(shown)); err == nil {
			shown = visibleText(tree)
		}
	}
	return slices.Compact([]string{text, shown})
}
