package record

import "stepwell/domain/calendar"

// DecisionKind says what was decided.
type DecisionKind string

// The kinds of decision.
const (
	ModelDecision DecisionKind = "model"
	PlanDecision  DecisionKind = "plan"
	NudgeDecision DecisionKind = "nudge"
	// RetakeDecision has the levels that the earlier take ended with, each on its way back to zero.
	RetakeDecision DecisionKind = "retake"
)

// Decision is an entry of the log that says why the agent did what it did.
type Decision struct {
	ID           string        `json:"id"`
	Kind         DecisionKind  `json:"kind"`
	At           calendar.Time `json:"at"`
	ModelVersion int           `json:"learnerModelVersion"`

	Indicators     []IndicatorChange     `json:"indicators,omitempty"`
	Misconceptions []MisconceptionChange `json:"misconceptions,omitempty"`

	Action    *Action     `json:"action,omitempty"`
	Winner    *Candidate  `json:"winner,omitempty"`
	RunnersUp []Candidate `json:"runnersUp,omitempty"`

	Nudge *Nudge `json:"nudge,omitempty"`
}

// IndicatorChange is a move of the model, with the evidence behind it.
type IndicatorChange struct {
	Indicator    string   `json:"indicator"`
	LevelFrom    int      `json:"levelFrom"`
	LevelTo      int      `json:"levelTo"`
	EstimateFrom float64  `json:"estimateFrom"`
	EstimateTo   float64  `json:"estimateTo"`
	Evidence     []string `json:"evidence"`
}

// MisconceptionStatus is a stage of a misconception's life. It is empty while there is only a slip.
type MisconceptionStatus string

// The stages.
const (
	Suspected MisconceptionStatus = "SUSPECTED"
	Confirmed MisconceptionStatus = "CONFIRMED"
	Resolved  MisconceptionStatus = "RESOLVED"
	Recurred  MisconceptionStatus = "RECURRED"
	Dismissed MisconceptionStatus = "DISMISSED"
)

// MisconceptionChange is a move from one stage to another, with the evidence behind it.
type MisconceptionChange struct {
	ID       string              `json:"id"`
	From     MisconceptionStatus `json:"from,omitempty"`
	To       MisconceptionStatus `json:"to,omitempty"`
	Evidence []string            `json:"evidence"`
}

// ActionType is the sort of thing that comes next.
type ActionType string

// The types of action.
const (
	AssignTask ActionType = "ASSIGN_TASK"
	Wait       ActionType = "WAIT"
	CallMentor ActionType = "MENTOR"
	Done       ActionType = "DONE"
)

// Action is what comes next for a learner, and why.
type Action struct {
	Type            ActionType    `json:"type"`
	Rationale       string        `json:"rationale"`
	ExpectedOutcome string        `json:"expectedOutcome"`
	Until           calendar.Time `json:"until,omitempty"`
}

// Purpose says why a task is given.
type Purpose string

// The purposes.
const (
	Diagnose Purpose = "diagnostic"
	Learn    Purpose = "learn"
	Show     Purpose = "evidence"
	Redo     Purpose = "revision"
	Unlock   Purpose = "unlock"
	Finish   Purpose = "goal"
	Practise Purpose = "practice"
	Refresh  Purpose = "review"
	Probe    Purpose = "probe"
	Remedy   Purpose = "remedy"
	Explain  Purpose = "explain"
	Chosen   Purpose = "chosen"
)

// Candidate is a task that could come next, with each term of its score.
type Candidate struct {
	TaskID    string  `json:"taskId"`
	Purpose   Purpose `json:"purpose"`
	Indicator string  `json:"indicator,omitempty"`

	LearningValue         float64 `json:"learningValue"`
	GoalRelevance         float64 `json:"goalRelevance"`
	EvidenceNeed          float64 `json:"evidenceNeed"`
	CompletionProbability float64 `json:"completionProbability"`
	CognitiveLoad         float64 `json:"cognitiveLoad"`
	RepetitionCost        float64 `json:"repetitionCost"`
	Score                 float64 `json:"score"`
}

// Nudge says why the agent spoke up by itself.
type Nudge struct {
	TaskID  string `json:"taskId"`
	Trigger string `json:"trigger"`
	Cause   string `json:"cause"`
	Rung    string `json:"rung"`
}
