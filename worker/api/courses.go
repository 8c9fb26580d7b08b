package api

import (
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/fault"
	"stepwell/domain/wording"
)

func (e *Edge) publish(r request) (Reply, error) {
	source, err := coursefile.Load(r.body)
	if err != nil {
		return Reply{}, err
	}
	if source.ID != r.course() {
		return Reply{}, fault.Field("id", fault.Inconsistent, "is %q, but the path names the course %q", source.ID, r.course())
	}
	version, err := e.DB.Publish(r.Context(), source.ID, source.Pack(), e.Now())
	if err != nil {
		return Reply{}, err
	}
	e.Catalog.Published(source.ID, version)
	return ok(map[string]any{"id": source.ID, "version": version, "warnings": orEmpty(source.Warnings)})
}

func (e *Edge) describeCourse(r request) (Reply, error) {
	c, err := e.Catalog.Newest(r.Context(), r.course())
	if err != nil {
		return Reply{}, err
	}
	voice := wording.Voice{Locale: c.Language, Fallback: c.Language}
	if tag := r.URL.Query().Get("locale"); tag != "" {
		if voice.Locale, err = course.ParseLocale(tag); err != nil {
			return Reply{}, fault.FieldError("locale", err)
		}
	}
	return ok(viewCourse(c, voice))
}

// courseView is a course's framework, with no task or question.
type courseView struct {
	ID           string           `json:"id"`
	Version      int              `json:"version"`
	Title        string           `json:"title"`
	Language     course.Locale    `json:"language"`
	Contact      string           `json:"contact,omitempty"`
	Competencies []competencyView `json:"competencies"`
	Goals        []goalView       `json:"goals"`
}

type competencyView struct {
	ID         string          `json:"id"`
	Title      string          `json:"title"`
	Indicators []indicatorName `json:"indicators"`
}

type indicatorName struct {
	ID       string   `json:"id"`
	Title    string   `json:"title"`
	Requires []string `json:"requires"`
}

type goalView struct {
	ID      string         `json:"id"`
	Title   string         `json:"title"`
	Targets map[string]int `json:"targets,omitempty"`
	Tasks   []string       `json:"tasks"`
}

func viewCourse(c *course.Course, voice wording.Voice) courseView {
	view := courseView{ID: c.ID, Version: c.Version, Title: voice.Read(c.Title), Language: c.Language, Contact: voice.Read(c.Contact)}
	for _, competency := range c.Competencies {
		indicators := []indicatorName{}
		for _, indicator := range competency.Indicators {
			indicators = append(indicators, indicatorName{indicator.ID, voice.Read(indicator.Title), orEmpty(indicator.Requires)})
		}
		view.Competencies = append(view.Competencies, competencyView{competency.ID, voice.Read(competency.Title), indicators})
	}
	for _, goal := range c.Goals {
		view.Goals = append(view.Goals, goalView{goal.ID, voice.Read(goal.Title), goal.Targets, orEmpty(goal.Tasks)})
	}
	return view
}
