package roster

import (
	"bytes"
	"encoding/json"

	"stepwell/domain/course"
)

// PreviewRequest is what the console says of a roster that it wants read.
type PreviewRequest struct {
	Options
	// Goals are the ids of the course's.
	Goals  []string `json:"goals"`
	Pasted bool     `json:"pasted"`
}

// Preview is a roster as the console shows it.
type Preview struct {
	// Problem says why no row could be read. The headings may be known all the same.
	Problem    string       `json:"problem,omitempty"`
	Headings   []Heading    `json:"headings"`
	Rows       []previewRow `json:"rows"`
	PassedOver int          `json:"passedOver"`
	Notes      []string     `json:"notes"`
}

type previewRow struct {
	Line      int             `json:"line"`
	Sheet     string          `json:"sheet,omitempty"`
	LearnerID string          `json:"learnerId"`
	Name      string          `json:"name"`
	Email     string          `json:"email"`
	Group     string          `json:"group"`
	Enrolment json.RawMessage `json:"enrolment,omitempty"`
	Problem   string          `json:"problem,omitempty"`
}

// PreviewOf reads a file, or pasted text.
func PreviewOf(content []byte, asked PreviewRequest) Preview {
	c := new(course.Course)
	for _, id := range asked.Goals {
		c.Goals = append(c.Goals, course.Goal{ID: id})
	}
	var (
		roster *Roster
		err    error
	)
	if asked.Pasted {
		roster, err = readPasted(string(content), c, asked.Columns)
	} else {
		roster, err = Read(bytes.NewReader(content), c, asked.Options)
	}

	preview := Preview{Headings: []Heading{}, Rows: []previewRow{}, Notes: []string{}}
	if roster != nil {
		preview.Headings = append(preview.Headings, roster.Headings...)
	}
	if err != nil {
		preview.Problem = err.Error()
		return preview
	}
	preview.PassedOver = len(roster.PassedOver)
	preview.Notes = append(preview.Notes, roster.Notes...)
	for _, row := range roster.Rows {
		preview.Rows = append(preview.Rows, previewRow{
			Line:      row.Line,
			Sheet:     row.Sheet,
			LearnerID: row.ID,
			Name:      row.Name,
			Email:     row.Email,
			Group:     row.Group,
			Enrolment: row.Request,
			Problem:   row.Problem,
		})
	}
	return preview
}
