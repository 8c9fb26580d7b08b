// Package coursefile reads a course as its author wrote it, and checks it.
package coursefile

import (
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
