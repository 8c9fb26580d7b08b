// Package coursefile reads a course as its author wrote it, and checks it.
package coursefile

import (
	"iter"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

const (
	// BytesMax bounds a course. A bank of 5,000 questions takes about half of it when indented.
	BytesMax = 8 << 20
	// UploadYAMLBytesMax is lower because YAML takes many times the memory and the time of JSON to read.
	UploadYAMLBytesMax = 1 << 20
	// packedBytesMax bounds what a course grows to, as when 1e999 is written out.
	packedBytesMax = 2 * BytesMax

	// HeldPerJSONByte is about how much memory loading holds for each byte of a file, the file included.
	HeldPerJSONByte = 3
	heldPerYAMLByte = 24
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
	if err := CheckUpload(data); err != nil {
		return nil, err
	}
	return LoadFiles([]document.File{{Data: data}})
}

// CheckUpload refuses a file that would take too much memory to parse.
func CheckUpload(data []byte) error {
	if len(data) > UploadYAMLBytesMax && document.IsYAML(data) {
		return fault.New(fault.TooLarge, "too_large",
			"YAML may have at most %d bytes; send a larger course as JSON, which stepwell bundle prints", UploadYAMLBytesMax)
	}
	return nil
}

// LoadingBytes estimates the memory that LoadPacked holds while it reads a file.
func LoadingBytes(data []byte) int {
	if document.IsYAML(data) {
		return heldPerYAMLByte * len(data)
	}
	return HeldPerJSONByte * len(data)
}

// LoadFiles reads a course that is split over files.
func LoadFiles(files []document.File) (*Source, error) {
	var questions []course.Question
	r, err := read(files, func(q *course.Question) error {
		questions = append(questions, *q)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return &Source{Outline: r.Outline, Questions: questions, Warnings: r.warnings}, nil
}

// Packed is an upload that has passed every check, in the form in which it is stored.
type Packed struct {
	course.Outline
	Questions []course.Metadata
	Warnings  []fault.Problem

	packer *course.Packer
}

// Pieces yields what [Source.Pack] returns.
func (p *Packed) Pieces() iter.Seq[[]byte] { return p.packer.Pieces(p.Outline) }

// LoadPacked reads what Load does, in a fraction of the memory, since it packs each question and lets it go.
func LoadPacked(data []byte) (*Packed, error) {
	if err := CheckUpload(data); err != nil {
		return nil, err
	}
	packer := new(course.Packer)
	r, err := read([]document.File{{Data: data}}, func(q *course.Question) error {
		packer.Add(q)
		return checkPacked(packer.Bytes())
	})
	if err != nil {
		return nil, err
	}
	if err := checkPacked(packer.Bytes() + len(r.Knowledge) + r.indicatorBytes()); err != nil {
		return nil, err
	}
	return &Packed{Outline: r.Outline, Questions: r.metadata, Warnings: r.warnings, packer: packer}, nil
}

func checkPacked(size int) error {
	if size > packedBytesMax {
		return fault.New(fault.TooLarge, "too_large",
			"with its numbers written out and each task's indicators listed, a course may have at most %d bytes", packedBytesMax)
	}
	return nil
}

// indicatorBytes returns about how much the tasks' indicators take, in text and in memory.
func (r *reading) indicatorBytes() int {
	const bytesEach = 32
	size := 0
	for _, task := range r.Tasks {
		for _, id := range task.Indicators {
			size += len(id) + bytesEach
		}
	}
	return size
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

// deriveIndicators adds to each task those of its questions, rubric and remedies, so that no learner's event has to.
func (r *reading) deriveIndicators() {
	indicatorsOf, indicatorOf := map[string][]string{}, map[string]string{}
	for _, q := range r.metadata {
		indicatorsOf[q.ID] = q.Indicators
	}
	for _, m := range r.Misconceptions {
		indicatorOf[m.ID] = m.Indicator
	}
	for i := range r.Tasks {
		task := &r.Tasks[i]
		added := addedIndicators(task,
			func(question string) []string { return indicatorsOf[question] },
			func(misconception string) string { return indicatorOf[misconception] })
		task.Indicators = include(task.Indicators, added...)
	}
}

func addedIndicators(task *course.Task, ofQuestion func(string) []string, ofMisconception func(string) string) []string {
	var indicators []string
	for _, id := range task.Questions {
		indicators = include(indicators, ofQuestion(id)...)
	}
	for _, criterion := range task.Rubric {
		indicators = include(indicators, criterion.Indicator)
	}
	for _, id := range task.Remedies {
		indicators = include(indicators, ofMisconception(id))
	}
	return indicators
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
		for _, test := range item.Tests {
			traps = include(traps, test.Misconception)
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
