// Package coursefile reads a course as its author wrote it, and checks it.
package coursefile

import (
	"cmp"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

const (
	// BytesMax bounds a course. A bank of 5,000 questions takes about half of it when indented.
	BytesMax = 8 << 20
	// UploadYAMLBytesMax is lower because a YAML tree takes many times the memory of its text, which the Worker lacks.
	UploadYAMLBytesMax = 1 << 20
)

// Source is a course file that has passed every check.
type Source struct {
	course.Outline
	Questions []course.Question `json:"questions"`
	// Warnings name what will work badly.
	Warnings []fault.Problem `json:"-"`
}

// Load reads an uploaded course in JSON or YAML. A refusal lists every problem with its place.
func Load(data []byte) (*Source, error) {
	if len(data) > UploadYAMLBytesMax && document.IsYAML(data) {
		return nil, fault.New(fault.TooLarge, "too_large",
			"YAML may have at most %d bytes; send a larger course as JSON, which stepwell bundle prints", UploadYAMLBytesMax)
	}
	return LoadFiles([]document.File{{Data: data}})
}

// LoadFiles reads a course that is split over files.
func LoadFiles(files []document.File) (*Source, error) {
	size := 0
	for _, file := range files {
		size += len(file.Data)
	}
	if size > BytesMax {
		return nil, fault.New(fault.TooLarge, "too_large", "a course may have at most %d bytes", BytesMax)
	}
	doc, err := document.ParseFiles(files)
	if err != nil {
		return nil, err
	}
	source := &Source{Outline: course.Outline{Policy: course.DefaultPolicy()}}
	d := doc.Decoder()
	d.Decode("", doc.Root(), source)
	source.normalise(d)
	var cut fault.Problems
	source.reportSlips(&cut, doc.Slips())
	if problems := merge(merge(cut, d.Problems), check(source)); len(problems) > 0 {
		doc.Locate(problems)
		return nil, problems.Err()
	}
	source.derive()
	source.Warnings = warn(source)
	doc.Locate(source.Warnings)
	return source, nil
}

// merge leaves out what the rules say of a field that could not even be read.
func merge(unread, broken fault.Problems) fault.Problems {
	reported := map[string]bool{}
	for _, p := range unread {
		reported[p.Path] = true
	}
	for _, p := range broken {
		path := p.Path
		for path != "" && !reported[path] {
			path = document.Parent(path)
		}
		if !reported[path] {
			unread.Append(p)
		}
	}
	return unread
}

// derive fills in what follows from a valid course, so that no learner's event has to.
func (s *Source) derive() {
	s.rescaleDifficulty()
	indicatorsOf, indicatorOf := map[string][]string{}, map[string]string{}
	for i := range s.Questions {
		q := &s.Questions[i]
		indicatorsOf[q.ID] = q.Indicators
		q.Traps = trapsOf(q)
	}
	for _, m := range s.Misconceptions {
		indicatorOf[m.ID] = m.Indicator
	}
	for i := range s.Tasks {
		task := &s.Tasks[i]
		for _, id := range task.Questions {
			task.Indicators = include(task.Indicators, indicatorsOf[id]...)
		}
		for _, criterion := range task.Rubric {
			task.Indicators = include(task.Indicators, criterion.Indicator)
		}
		for _, id := range task.Remedies {
			task.Indicators = include(task.Indicators, indicatorOf[id])
		}
	}
}

// trapsOf returns the misconceptions that an answer to a question can show.
func trapsOf(q *course.Question) []string {
	var traps []string
	for _, item := range q.Item().WithParts {
		for _, option := range item.Options {
			traps = include(traps, option.Misconception)
		}
		for _, alternative := range item.Alternatives {
			traps = include(traps, alternative.Misconception)
		}
	}
	return traps
}

func include(set []string, ids ...string) []string {
	for _, id := range ids {
		if id != "" && !slices.Contains(set, id) {
			set = append(set, id)
		}
	}
	return set
}

// rescaleDifficulty maps a scale of the author's own, such as 1 to 5, onto 0 to 1.
func (s *Source) rescaleDifficulty() {
	var levels []*course.Difficulty
	for _, q := range s.Questions {
		if q.Difficulty != nil {
			levels = append(levels, q.Difficulty)
		}
	}
	if !slices.ContainsFunc(levels, func(d *course.Difficulty) bool { return *d < 0 || *d > 1 }) {
		return
	}
	byValue := func(a, b *course.Difficulty) int { return cmp.Compare(*a, *b) }
	low, high := *slices.MinFunc(levels, byValue), *slices.MaxFunc(levels, byValue)
	if low == high {
		low, high = low-1, high+1
	}
	for _, level := range levels {
		*level = (*level - low) / (high - low)
	}
}
