package coursefolder

import (
	"fmt"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// readBodies reads the Markdown files that tasks name as their bodies, and returns them by name.
func (r *reader) readBodies(doc document.Document) map[string]page {
	pages := map[string]page{}
	d := doc.Decoder() // Its problems are found again when the course is loaded.
	for i, task := range doc.Root().Get("tasks").Array() {
		var body course.Text
		d.Decode("", task.Get("body"), &body)
		for _, translation := range body {
			typed := strings.TrimSpace(translation.Words)
			if strings.Contains(typed, "\n") || !strings.HasSuffix(strings.ToLower(typed), ".md") {
				continue
			}
			name := cleanName(typed)
			p, err := r.readPage(name)
			switch {
			case err == nil:
				pages[name] = p
			case fault.As(err) != nil:
				r.refuse(name, err)
			case coursefile.LooksLikePath(typed):
				message := fmt.Sprintf("names the file %s, which %v", fault.Quote(typed), err)
				r.errors.Append(r.parts.problemAt(document.Index("tasks", i)+".body", fault.UnknownID, message))
			}
		}
	}
	return pages
}

// fillBodies puts each page in the place of its name, and checks the course again.
func (r *reader) fillBodies(source *coursefile.Source, pages map[string]page) (*coursefile.Source, error) {
	if len(pages) == 0 {
		return source, nil
	}
	for _, task := range source.Tasks {
		for i, translation := range task.Body {
			if p, isNamed := pages[cleanName(translation.Words)]; isNamed {
				task.Body[i].Words = r.withOwnFiles(p)
			}
		}
	}
	filled, err := coursefile.LoadFiles([]document.File{{Data: source.Bundle()}})
	if err != nil {
		r.parts.locate(fault.As(err).Problems)
		return nil, err
	}
	r.parts.locate(filled.Warnings)
	return filled, nil
}
