package record

import "stepwell/domain/calendar"

// Occasion says why a review was made.
type Occasion string

// The occasions.
const (
	PeriodReview     Occasion = "period"
	CheckpointReview Occasion = "checkpoint"
	MilestoneReview  Occasion = "milestone"
)

// Review looks back over the time since the one before.
type Review struct {
	ID       string        `json:"id"`
	Occasion Occasion      `json:"occasion"`
	From     calendar.Time `json:"from"`
	At       calendar.Time `json:"at"`
	Summary  string        `json:"summary"`

	Competencies    []CompetencyTrend `json:"competencies"`
	Goals           []GoalPace        `json:"goals"`
	ShortOfEvidence []string          `json:"shortOfEvidence"`
	TooEasy         []string          `json:"tooEasy"`
	TooHard         []string          `json:"tooHard"`
	Recommendations []Recommendation  `json:"recommendations"`
	Steering        Steering          `json:"steering"`
}

// CompetencyTrend is the mean estimate of a competency's indicators over the period.
type CompetencyTrend struct {
	ID     string  `json:"id"`
	Trend  string  `json:"trend"`
	Series []Point `json:"series"`
}

// Point is one point of a chart.
type Point struct {
	At       calendar.Time `json:"at"`
	Estimate float64       `json:"estimate"`
}

// GoalPace says how far along a goal is, from 0 to 1, and how fast that is changing.
type GoalPace struct {
	ID       string        `json:"id"`
	Progress float64       `json:"progress"`
	PerWeek  float64       `json:"perWeek"`
	LikelyAt calendar.Time `json:"likelyAt,omitempty"`
}

// Recommendation sets what was expected of an assigned task beside what came of it.
type Recommendation struct {
	TaskID   string  `json:"taskId"`
	Expected float64 `json:"expected"`
	Actual   float64 `json:"actual"`
}

// Steering is how a review nudges the path, through the planner's own inputs.
type Steering struct {
	Difficulty float64  `json:"difficulty"` // added to the difficulty aimed for
	Focus      []string `json:"focus,omitempty"`
}
