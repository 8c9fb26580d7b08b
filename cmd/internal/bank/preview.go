package bank

import (
	"bytes"
	"encoding/json"
	"fmt"

	"stepwell/domain/course"
)

// PreviewRequest is what the console says of a bank that it wants read.
type PreviewRequest struct {
	// Title and Language are those of the course that the bank is to start, or to join.
	Title    string        `json:"title"`
	Language course.Locale `json:"language"`
	Encoding string        `json:"encoding"`
	KeysFrom *int          `json:"keysFrom"`
}

// Preview is a bank as the console shows it.
type Preview struct {
	// Problem says why no question could be read.
	Problem string `json:"problem,omitempty"`
	// Course is a starter course of the bank's questions.
	Course json.RawMessage `json:"course,omitempty"`
	// Files holds the questions' pictures by name.
	Files map[string][]byte `json:"files,omitempty"`
	Notes []previewNote     `json:"notes"`
}

type previewNote struct {
	Line    int    `json:"line"`
	Sheet   string `json:"sheet,omitempty"`
	Text    string `json:"text"`
	LeftOut bool   `json:"leftOut"`
}

// PreviewOf reads a file.
func PreviewOf(content []byte, asked PreviewRequest) Preview {
	preview := Preview{Notes: []previewNote{}}
	b, err := Read(bytes.NewReader(content), Options{
		Language:  asked.Language,
		Encoding:  asked.Encoding,
		KeysFrom:  asked.KeysFrom,
		KeepFiles: true,
	})
	if err != nil {
		preview.Problem = err.Error()
		return preview
	}
	for _, note := range b.Notes {
		preview.Notes = append(preview.Notes, previewNote{Line: note.Line, Sheet: note.Sheet, Text: note.Text, LeftOut: note.LeftOut})
	}
	if len(b.Questions) == 0 {
		preview.Problem = fmt.Sprintf("the file has no question that can be read as %s", b.Format)
		return preview
	}
	preview.Course = b.Starter(Slug(asked.Title), asked.Title, asked.Language).Bundle()
	preview.Files = b.Files
	return preview
}
