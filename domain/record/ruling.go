package record

import "stepwell/domain/calendar"

// Resolution says how a ticket or a piece of work was settled.
type Resolution string

// The resolutions.
const (
	Replied     Resolution = "replied"
	Marked      Resolution = "marked"
	FoundOwn    Resolution = "own"
	FoundCopied Resolution = "copied"
	Progressed  Resolution = "progress"
	Withdrew    Resolution = "withdrawn"
	Replaced    Resolution = "replaced" // A ticket on a later draft took its place.
	Retaken     Resolution = "retake"
)

// Ruling says who settled something, when and how. By is empty if the agent did.
type Ruling struct {
	By  string        `json:"by"`
	At  calendar.Time `json:"at"`
	How Resolution    `json:"how"`
}

// AppealStatus says what has become of an appeal.
type AppealStatus string

// The statuses of an appeal.
const (
	AppealOpen    AppealStatus = "open"
	AppealUpheld  AppealStatus = "upheld"
	AppealRefused AppealStatus = "refused"
)

// Hearing is what has come of a learner's last appeal on a piece of work.
type Hearing struct {
	// Score is the one that was disputed.
	Score   float64      `json:"score"`
	Settled bool         `json:"settled,omitempty"`
	Reply   *AppealReply `json:"reply,omitempty"`
}

// AppealReply is a mentor's last word on an appeal.
type AppealReply struct {
	Text string        `json:"text"`
	From string        `json:"from"`
	At   calendar.Time `json:"at"`
}

// AppealStatus follows the score as it stands now. It is empty if there is no appeal, or only one from format 1.
func (e *Evaluation) AppealStatus() AppealStatus {
	switch {
	case e.Hearing == nil:
		return ""
	case !e.Hearing.Settled:
		return AppealOpen
	case e.Score > e.Hearing.Score:
		return AppealUpheld
	default:
		return AppealRefused
	}
}
