package record

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// NeedMax is the most that a learner can need a mentor.
const NeedMax = 100

// Summary is a learner's row in a cohort.
type Summary struct {
	Name string `json:"name"`
	// Email is where mail goes now. The learner and their mentors can change it, so it vouches for no other course.
	Email         string        `json:"email,omitempty"`
	MailRefused   bool          `json:"mailRefused,omitempty"`
	Locale        course.Locale `json:"locale,omitempty"`
	Group         string        `json:"group,omitempty"`
	StartsAt      calendar.Time `json:"startsAt,omitempty"`
	FinishedAt    calendar.Time `json:"finishedAt,omitempty"`
	ModelVersion  int           `json:"learnerModelVersion"`
	CourseVersion int           `json:"courseVersion"`
	CurrentTaskID string        `json:"currentTaskId,omitempty"`
	Action        ActionType    `json:"nextAction,omitempty"`
	// Unit is the one that the learner has reached, and Overdue says that they owe a task whose deadline has passed.
	Unit    string         `json:"unit,omitempty"`
	Overdue bool           `json:"overdue,omitempty"`
	Levels  map[string]int `json:"levels"`
	Status  string         `json:"status"`
	// Need says how much the learner needs a mentor, up to NeedMax, and Concerns why.
	Need       int                `json:"need"`
	Concerns   []string           `json:"concerns,omitempty"`
	ReviewedAt calendar.Time      `json:"lastReviewAt,omitempty"`
	Progress   map[string]float64 `json:"goalProgress,omitempty"` // at that review
	ActiveAt   calendar.Time      `json:"lastActiveAt,omitempty"`
	// Scores holds the best graded score on each task. It is nil in a summary that the first release wrote.
	Scores map[string]float64 `json:"scores,omitzero"`
}
