// Package course holds what an author writes, as plain data. A Course is immutable once made.
// Package coursefile reads and checks it.
package course

import (
	"encoding/json"

	"stepwell/domain/calendar"
)

// Outline is all of a course but its questions.
type Outline struct {
	ID             string          `json:"id" doc:"required"`
	Title          Text            `json:"title" doc:"required"`
	Language       Locale          `json:"language" doc:"required"`
	Diagnostic     string          `json:"diagnostic,omitempty"`
	Contact        Text            `json:"contact,omitempty"`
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

// TaskType tells lessons, quizzes and projects apart.
type TaskType string

// The types of task.
const (
	Lesson  TaskType = "lesson"
	Quiz    TaskType = "quiz"
	Project TaskType = "project"
)

// Task is something a learner can be asked to do.
type Task struct {
	ID         string       `json:"id" doc:"required"`
	Type       TaskType     `json:"type" doc:"required"`
	Title      Text         `json:"title" doc:"required"`
	Objective  Text         `json:"objective,omitempty"`
	Body       Text         `json:"body,omitempty"`
	Indicators []string     `json:"indicators,omitempty"` // loading adds those of its questions, rubric and remedies
	Requires   []string     `json:"requires,omitempty"`
	Minutes    float64      `json:"minutes,omitempty"`
	Hints      []Text       `json:"hints,omitempty"`
	Example    Text         `json:"example,omitempty"`
	Remedies   []string     `json:"remedies,omitempty"`
	Due        calendar.Due `json:"due,omitempty"`
	Checkpoint bool         `json:"checkpoint,omitempty"`

	Questions []string `json:"questions,omitempty"`
	Pick      int      `json:"pick,omitempty"`

	Deliverables []Deliverable `json:"deliverables,omitempty"`
	Rubric       []Criterion   `json:"rubric,omitempty"`
	Starter      Text          `json:"starter,omitempty"` // code or text that everyone starts from
}

// DeliverableType says how a piece of a project is handed in.
type DeliverableType string

// The types of deliverable.
const (
	URLDeliverable  DeliverableType = "url"
	TextDeliverable DeliverableType = "text"
	FileDeliverable DeliverableType = "file"
)

// Deliverable is one piece of a project.
type Deliverable struct {
	ID    string          `json:"id" doc:"required"`
	Type  DeliverableType `json:"type" doc:"required"`
	Title Text            `json:"title,omitempty"`
}

// Criterion is one line of a rubric.
type Criterion struct {
	ID            string   `json:"id" doc:"required"`
	Text          Text     `json:"text" doc:"required"`
	Indicator     string   `json:"indicator" doc:"required"`
	Weight        *float64 `json:"weight,omitempty"`
	Required      bool     `json:"required,omitempty"`
	Check         *Check   `json:"check,omitempty"`
	Misconception string   `json:"misconception,omitempty"` // what failing it is a sign of
}

// Share returns the criterion's weight, which is 1 unless the author set it.
func (c Criterion) Share() float64 {
	if c.Weight == nil {
		return 1
	}
	return *c.Weight
}

// CheckType names a way to judge a criterion by rule.
type CheckType string

// The types of check.
const (
	Reachable CheckType = "reachable"
	Selector  CheckType = "selector"
	Contains  CheckType = "contains"
	Matches   CheckType = "matches"
	Words     CheckType = "words"
	Service   CheckType = "service"
)

// Check judges a criterion with neither an LLM nor a mentor.
type Check struct {
	Type        CheckType `json:"type" doc:"required"`
	Deliverable string    `json:"deliverable" doc:"required"`
	Selector    string    `json:"selector,omitempty"`
	Min         int       `json:"min,omitempty"`
	Text        string    `json:"text,omitempty"`
	Pattern     string    `json:"pattern,omitempty"`
	Service     string    `json:"service,omitempty"`
	Source      bool      `json:"source,omitempty"` // search a page's source rather than its visible text
}

// Policy holds the numbers that a course may change.
type Policy struct {
	PassMark     float64             `json:"passMark"`
	MaxAttempts  int                 `json:"maxAttempts"`
	MaxRepeats   int                 `json:"maxRepeats"`
	FailureLimit int                 `json:"failureLimit"`
	HintLimit    int                 `json:"hintLimit"`
	FreshAfter   calendar.Duration   `json:"freshAfter"`
	IdleAfter    calendar.Duration   `json:"idleAfter"`
	RecheckAfter calendar.Duration   `json:"recheckAfter"`
	ReviewEvery  calendar.Duration   `json:"reviewEvery"`
	LLMPatience  calendar.Duration   `json:"llmPatience"`
	QuietHours   calendar.QuietHours `json:"quietHours"`

	// Calls to the LLM in a UTC day. Zero keeps it out of the course.
	LLMCallsPerLearner int `json:"llmCallsPerLearner"`
	LLMCallsPerCourse  int `json:"llmCallsPerCourse"`
}

// DefaultPolicy returns the policy of a course that sets none.
func DefaultPolicy() Policy {
	return Policy{
		PassMark:     0.7,
		MaxAttempts:  3,
		MaxRepeats:   3,
		FailureLimit: 3,
		HintLimit:    4,
		FreshAfter:   20 * calendar.Hour,
		IdleAfter:    48 * calendar.Hour,
		RecheckAfter: 24 * calendar.Hour,
		ReviewEvery:  7 * calendar.Day,
		LLMPatience:  calendar.Hour,
		QuietHours:   calendar.QuietHours{From: 21 * 60, To: 8 * 60},

		LLMCallsPerLearner: 100,
		LLMCallsPerCourse:  10_000,
	}
}
