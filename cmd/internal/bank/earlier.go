package bank

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
)

// ReadImport returns the questions of a file that is as an import writes it, and nil for any other file.
func ReadImport(file io.Reader) []course.Question {
	var source coursefile.Source
	decoder := json.NewDecoder(io.LimitReader(file, bytesMax))
	decoder.DisallowUnknownFields()
	isEdited := func(q course.Question) bool { return len(q.Indicators) != 1 }
	if decoder.Decode(&source) != nil || slices.ContainsFunc(source.Questions, isEdited) {
		return nil
	}
	var written course.Outline
	if len(source.Competencies) > 0 {
		b := Bank{Questions: source.Questions, Indicators: source.Competencies[0].Indicators}
		written = b.Starter(source.ID, source.Title.In(), source.Language).Outline
	}
	if !bytes.Equal(encode.JSON(source.Outline), encode.JSON(written)) {
		return nil
	}
	return source.Questions
}

// Resembles reports whether the bank still has at least half of some questions, by their wording.
func (b *Bank) Resembles(earlier []course.Question) bool {
	present := map[string]bool{}
	exact, bare := likeness{}, likeness{bare: true}
	var kept int
	for _, e := range b.entries {
		present[exact.ofEntry(e)] = true
		present[bare.ofEntry(e)] = true
		if e.isMended {
			kept++
		}
	}
	for i := range earlier {
		if present[exact.of(&earlier[i])] || present[bare.of(&earlier[i])] {
			kept++
		}
	}
	return kept > 0 && 2*kept >= len(earlier)
}

// IsAmong reports whether at least half of the bank's questions are among a course's, by their wording.
func (b *Bank) IsAmong(questions []course.Question) bool {
	present := map[string]bool{}
	bare := likeness{bare: true}
	for i := range questions {
		present[bare.of(&questions[i])] = true
	}
	var found int
	for i := range b.Questions {
		if present[bare.of(&b.Questions[i])] {
			found++
		}
	}
	return 2*found >= len(b.Questions)
}
