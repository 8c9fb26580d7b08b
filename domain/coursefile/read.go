package coursefile

import (
	"encoding/json"
	"math"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// reading is a course file that is read a question at a time. Decoded together, the questions could take twenty times the file.
type reading struct {
	course.Outline
	Questions unreadList      `json:"questions"`
	Banks     json.RawMessage `json:"banks"`

	doc       document.Document
	validator *validator
	cut       fault.Problems // the texts that YAML has cut

	// These are kept of the questions.
	metadata []course.Metadata
	pools    pools
	solved   []string // the ids of those whose solution gives their answer away for good
	warnings fault.Problems
}

// unreadList is a list whose items are decoded later.
type unreadList struct{ gjson.Result }

// DecodeFrom implements document.Decodable.
func (l *unreadList) DecodeFrom(d *document.Decoder, path string, value gjson.Result) {
	if !value.IsArray() {
		d.Add(path, fault.WrongType, "must be a list, not %s", document.Describe(value))
		return
	}
	l.Result = value
}

// read checks a course, and passes each finished question to keep for as long as nothing is wrong.
func read(files []document.File, keep func(*course.Question) error) (*reading, error) {
	doc, err := parse(files)
	if err != nil {
		return nil, err
	}
	r := &reading{Outline: course.Outline{Policy: course.DefaultPolicy()}, doc: doc, pools: pools{}}
	d := doc.Decoder()
	d.Decode("", doc.Root(), r)
	if d.IsFull() {
		return nil, r.refuse(d.Problems)
	}
	refuseBanks(d, r.Banks, files)
	normaliseOutline(&r.Outline)
	r.reportSlipsInOutline()
	r.validator = newValidator(&r.Outline)

	scale := r.difficultyScale()
	for i, value := range d.Items("questions", r.Questions.Result) {
		path := document.Index("questions", i)
		q := r.readQuestion(d, path, value)
		r.pools.add(q)
		if len(r.cut)+len(d.Problems)+len(r.validator.Problems) > 0 {
			continue
		}
		r.noteQuestion(path, q, scale)
		if err := keep(q); err != nil {
			return nil, err
		}
	}
	r.pools.fill(r.validator, r.Tasks)
	r.validator.outline(&r.Outline)
	if problems := mergeProblems(mergeProblems(r.cut, d.Problems), r.validator.Problems); len(problems) > 0 {
		return nil, r.refuse(problems)
	}

	r.deriveIndicators()
	r.warnings = r.warn()
	doc.Locate(r.warnings)
	return r, nil
}

func parse(files []document.File) (document.Document, error) {
	size := 0
	for _, file := range files {
		size += len(file.Data)
	}
	if size > BytesMax {
		return document.Document{}, fault.New(fault.TooLarge, "too_large", "a course may have at most %d bytes", BytesMax)
	}
	return document.ParseFiles(files)
}

func (r *reading) refuse(problems fault.Problems) error {
	r.doc.Locate(problems)
	return problems.Err()
}

// readQuestion decodes and checks a question. What cannot be decoded goes into the report of the course's decoder.
func (r *reading) readQuestion(report *document.Decoder, path string, value gjson.Result) *course.Question {
	q := new(course.Question)
	d := r.doc.Decoder()
	d.Decode(path, value, q)
	r.validator.Declare(r.validator.questions, path, q.ID)
	if !d.IsFull() {
		normaliseQuestion(d, path, q, r.Language)
		r.reportSlipsInQuestion(path, value, q)
		r.validator.question(path, q)
	}
	for _, problem := range d.Problems {
		report.Append(problem)
	}
	return q
}

// noteQuestion fills in what follows from a valid question, and keeps what the rest of the course needs to know of it.
func (r *reading) noteQuestion(path string, q *course.Question, scale difficultyScale) {
	if q.Difficulty != nil {
		*q.Difficulty = scale.apply(*q.Difficulty)
	}
	q.Traps = trapsOf(q)
	r.metadata = append(r.metadata, q.Metadata)
	if givesItselfAway(q) {
		r.solved = append(r.solved, q.ID)
	}
	warnOfQuestion(&r.warnings, path, q, r.Language)
}

// difficultyScale is the range of the difficulties that a course's questions have.
type difficultyScale struct{ low, high course.Difficulty }

func (r *reading) difficultyScale() difficultyScale {
	scale := difficultyScale{low: math.MaxFloat64, high: -math.MaxFloat64}
	d := r.doc.Decoder() // Its problems are found again when the questions are read.
	for _, question := range d.Items("", r.Questions.Result) {
		if value := question.Get("difficulty"); value.Type != gjson.Null {
			var level course.Difficulty
			d.Decode("", value, &level)
			scale = difficultyScale{low: min(scale.low, level), high: max(scale.high, level)}
		}
	}
	return scale
}

// apply maps a scale of the author's own, such as 1 to 5, onto 0 to 1.
func (s difficultyScale) apply(level course.Difficulty) course.Difficulty {
	if 0 <= s.low && s.high <= 1 {
		return level
	}
	if s.low == s.high {
		s.low, s.high = s.low-1, s.high+1
	}
	return (level - s.low) / (s.high - s.low)
}

// mergeProblems joins two reports. It leaves out what the second says of a field that the first could not even read.
func mergeProblems(unread, broken fault.Problems) fault.Problems {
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
