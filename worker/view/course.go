package view

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/wording"
)

// Course is a course's framework, with no question and no task's text.
type Course struct {
	ID           string        `json:"id"`
	Version      int           `json:"version"`
	Title        string        `json:"title"`
	Language     course.Locale `json:"language"`
	Contact      string        `json:"contact,omitempty"`
	Credit       string        `json:"credit,omitempty"`
	TimeZone     calendar.Zone `json:"timeZone,omitempty"`
	Diagnostic   string        `json:"diagnostic,omitempty"`
	Competencies []competency  `json:"competencies"`
	Goals        []goal        `json:"goals"`
	// TextLanguage is the language in which the reader gets the title.
	TextLanguage course.Locale `json:"textLanguage,omitempty"`
	// Path is set only in the view of one learner.
	Path *path `json:"path,omitempty"`
}

type competency struct {
	ID         string      `json:"id"`
	Title      string      `json:"title"`
	Indicators []indicator `json:"indicators"`
}

type indicator struct {
	ID       string   `json:"id"`
	Title    string   `json:"title"`
	Requires []string `json:"requires"`
}

type goal struct {
	ID      string         `json:"id"`
	Title   string         `json:"title"`
	Targets map[string]int `json:"targets,omitempty"`
	Tasks   []string       `json:"tasks"`
}

// CourseOf shows a course in the language of a voice.
func CourseOf(c *course.Course, voice wording.Voice) Course {
	view := Course{
		ID:         c.ID,
		Version:    c.Version,
		Title:      voice.Read(c.Title),
		Language:   c.Language,
		Contact:    voice.Read(c.Contact),
		Credit:     voice.Read(c.Credit),
		TimeZone:   c.TimeZone,
		Diagnostic: c.Diagnostic,

		TextLanguage: languageOf(c.Title, c, voice),
	}
	for _, each := range c.Competencies {
		indicators := []indicator{}
		for _, i := range each.Indicators {
			indicators = append(indicators, indicator{ID: i.ID, Title: voice.Read(i.Title), Requires: orEmpty(i.Requires)})
		}
		view.Competencies = append(view.Competencies, competency{ID: each.ID, Title: voice.Read(each.Title), Indicators: indicators})
	}
	for _, g := range c.Goals {
		view.Goals = append(view.Goals, goal{ID: g.ID, Title: voice.Read(g.Title), Targets: g.Targets, Tasks: orEmpty(g.Tasks)})
	}
	return view
}

// Course shows the newest version of the course in the learner's language, with their path through it.
func (s Source) Course() (Course, error) {
	path, err := s.path()
	if err != nil {
		return Course{}, err
	}
	view := CourseOf(s.Newest, s.State.Voice(s.Newest))
	view.Path = path
	return view, nil
}
