package course

import "stepwell/domain/calendar"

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
	ID         string         `json:"id" doc:"required"`
	Type       TaskType       `json:"type" doc:"required"`
	Title      Text           `json:"title" doc:"required"`
	Objective  Text           `json:"objective,omitempty"`
	Body       Text           `json:"body,omitempty"`
	Indicators []string       `json:"indicators,omitempty"` // loading adds those of its questions, rubric and remedies
	Requires   []string       `json:"requires,omitempty"`
	Minutes    float64        `json:"minutes,omitempty"`
	Hints      []Text         `json:"hints,omitempty"`
	Example    Text           `json:"example,omitempty"`
	Remedies   []string       `json:"remedies,omitempty"`
	Opens      calendar.Opens `json:"opens,omitempty"`
	Due        calendar.Due   `json:"due,omitempty"`
	Checkpoint bool           `json:"checkpoint,omitempty"`
	Exam       bool           `json:"exam,omitempty"`     // a quiz or a project that comes with no help
	Guidance   Text           `json:"guidance,omitempty"` // the author's words to the LLM, which add to the course's

	// These are for a quiz.
	From      []string `json:"from,omitempty"` // indicators, whose questions loading puts in Questions
	Questions []string `json:"questions,omitempty"`
	Pick      int      `json:"pick,omitempty"`

	// These are for a project.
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
	Tests     CheckType = "tests"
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

	Language Language `json:"language,omitempty"`
	Tests    []Test   `json:"tests,omitempty"`
}
