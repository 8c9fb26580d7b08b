package record

import "stepwell/domain/calendar"

// IssueClass sorts what feedback points at.
type IssueClass string

// The classes of issue.
const (
	ProcessIssue       IssueClass = "process"
	MisconceptionIssue IssueClass = "misconception"
	FactualIssue       IssueClass = "factual"
	MissingEvidence    IssueClass = "missing_evidence"
)

// Feedback tells the learner how an attempt went, and never gives an answer away.
type Feedback struct {
	WentWell string        `json:"wentWell,omitempty"`
	Issues   []Issue       `json:"issues"`
	Why      string        `json:"why,omitempty"`
	Next     string        `json:"next,omitempty"`
	Criteria []string      `json:"criteria,omitempty"` // what a revision will be checked for
	Earlier  []Followup    `json:"earlier,omitempty"`
	Comment  string        `json:"comment,omitempty"` // a mentor's
	ViewedAt calendar.Time `json:"viewedAt,omitempty"`
}

// Issue is one thing to mend. About names a question, a criterion or a deliverable.
type Issue struct {
	Class IssueClass `json:"class"`
	Text  string     `json:"text"`
	About string     `json:"about"`
	// Source is empty in an issue that was written in format 1.
	Source AdviceSource `json:"source,omitempty"`
	Lesson *LessonPlace `json:"lesson,omitempty"`
}

// Followup says whether a revision mended an issue of the attempt before.
type Followup struct {
	About  string `json:"about"`
	Mended bool   `json:"mended"`
}

// MarkAdvice is what a learner is told of one wrong answer or one unmet criterion.
type MarkAdvice struct {
	Source AdviceSource `json:"source"`
	Text   string       `json:"text"`
	Lesson *LessonPlace `json:"lesson,omitempty"`
}

// AdviceSource says where a piece of advice comes from.
type AdviceSource string

// The sources, from the best to the last resort.
const (
	FromAuthor    AdviceSource = "author"
	FromDiagnosis AdviceSource = "diagnosis"
	FromGrader    AdviceSource = "grader"
	FromHint      AdviceSource = "hint"
	FromLesson    AdviceSource = "lesson"
	FromStock     AdviceSource = "stock"
)

// LessonPlace is where to reread something. Section is a heading as the lesson writes it.
type LessonPlace struct {
	TaskID  string `json:"taskId"`
	Section string `json:"section,omitempty"`
}
