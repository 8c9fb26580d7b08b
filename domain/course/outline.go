package course

import (
	"encoding/json"

	"stepwell/domain/calendar"
)

// Outline is all of a course but its questions.
type Outline struct {
	ID       string `json:"id" doc:"required"`
	Title    Text   `json:"title" doc:"required"`
	Language Locale `json:"language" doc:"required"`
	// TimeZone is that of a learner who has none of their own.
	TimeZone       calendar.Zone   `json:"timeZone,omitempty"`
	Diagnostic     string          `json:"diagnostic,omitempty"`
	Contact        Text            `json:"contact,omitempty"`
	Credit         Text            `json:"credit,omitempty"`   // whose material it is, and under which licence
	Guidance       Text            `json:"guidance,omitempty"` // the author's words to the LLM, which no learner sees
	Competencies   []Competency    `json:"competencies" doc:"required"`
	Goals          []Goal          `json:"goals" doc:"required"`
	Misconceptions []Misconception `json:"misconceptions,omitempty"`
	Tasks          []Task          `json:"tasks,omitempty"`
	Knowledge      json.RawMessage `json:"knowledge,omitempty"`
	Policy         Policy          `json:"policy"`
	Weights        *Weights        `json:"weights,omitempty"`
}

// Competency groups indicators.
type Competency struct {
	ID         string      `json:"id" doc:"required"`
	Title      Text        `json:"title" doc:"required"`
	Indicators []Indicator `json:"indicators" doc:"required"`
}

// Indicator is one observable skill.
type Indicator struct {
	ID       string   `json:"id" doc:"required"`
	Title    Text     `json:"title" doc:"required"`
	Requires []string `json:"requires,omitempty"`
}

// Goal is a target level for some indicators, and the tasks that must be passed.
type Goal struct {
	ID      string         `json:"id" doc:"required"`
	Title   Text           `json:"title" doc:"required"`
	Targets map[string]int `json:"targets,omitempty"`
	Tasks   []string       `json:"tasks,omitempty"`
}

// Misconception is a known wrong idea that wrong options can be tied to.
type Misconception struct {
	ID          string `json:"id" doc:"required"`
	Indicator   string `json:"indicator" doc:"required"`
	Title       Text   `json:"title" doc:"required"`
	Explanation Text   `json:"explanation" doc:"required"`
}

// Gates returns the tasks that a goal or another task needs passed.
func (o *Outline) Gates() map[string]bool {
	needed := map[string]bool{}
	for _, goal := range o.Goals {
		for _, id := range goal.Tasks {
			needed[id] = true
		}
	}
	for _, task := range o.Tasks {
		for _, id := range task.Requires {
			needed[id] = true
		}
	}
	return needed
}

// Goal returns one of the course's goals, or nil.
func (o *Outline) Goal(id string) *Goal {
	for i := range o.Goals {
		if o.Goals[i].ID == id {
			return &o.Goals[i]
		}
	}
	return nil
}
