package coursefolder

import (
	"fmt"
	"path"
	"strings"

	"stepwell/cmd/internal/bank"
	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/spelling"
)

// skills finds a course's indicators by what a bank calls them.
type skills struct {
	ids []string
	// byName has an entry for each id, and for each id and title in the form that a category's name takes.
	byName map[string]string
}

func skillsOf(doc document.Document) skills {
	var competencies []course.Competency
	doc.Decoder().Decode("", doc.Root().Get("competencies"), &competencies) // Its problems are found again when the course is loaded.
	s := skills{byName: map[string]string{}}
	for _, competency := range competencies {
		for _, indicator := range competency.Indicators {
			s.ids = append(s.ids, indicator.ID)
			for _, title := range indicator.Title {
				s.byName[bank.Slug(title.Words)] = indicator.ID
			}
		}
	}
	// An id goes before a title that reads the same.
	for _, id := range s.ids {
		s.byName[bank.Slug(id)] = id
	}
	for _, id := range s.ids {
		s.byName[id] = id
	}
	return s
}

// named returns the indicator that has a name, or "".
func (s skills) named(name string) string { return s.byName[name] }

// implied returns the indicator for a question with no category: the course's only one, or the one that its file is named after.
func (s skills) implied(file string) string {
	if len(s.ids) == 1 {
		return s.ids[0]
	}
	return s.named(bank.Slug(strings.TrimSuffix(path.Base(file), path.Ext(file))))
}

func (s skills) explainLack(category, file string) string {
	remedy := fmt.Sprintf("list the bank as {file: %s, indicator: SKILL}", file)
	if category == bank.NoCategory {
		return "this question names no skill; give it a category, or " + remedy
	}
	if suggestion := spelling.Suggest(category, s.ids); suggestion != "" {
		return fmt.Sprintf("the course has no skill %q%s", category, suggestion)
	}
	return fmt.Sprintf("the course has no skill %q; add an indicator with that id or title, or %s", category, remedy)
}
