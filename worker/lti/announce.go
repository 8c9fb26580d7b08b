package lti

import (
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/domain/record"
	"stepwell/worker/agent"
	"stepwell/worker/store"
)

// patience is how long a grade is tried before it is left for staff to send again.
const patience = 3 * calendar.Day

// Announce is the agent.Subscriber that queues each grade which differs from the last that was queued.
// It compares, and does not look at what happened, so corrections, regrades and retakes need no case of their own.
func Announce(change agent.Change) (agent.Reaction, error) {
	var reaction agent.Reaction
	// Nobody else can have a link, so nobody else pays for the query.
	if !strings.HasPrefix(change.After.LearnerID, idPrefix) {
		return reaction, nil
	}
	courseID := change.After.CourseID
	l, err := loadLink(change.Files, courseID)
	if err != nil || len(l.Columns) == 0 {
		return reaction, err
	}
	// A grade comes back as a result only if its patience ran out while staff could not be told.
	if result := change.Input.Result; result != nil && result.Effect.Score != nil {
		l.resend(result.Effect.Score.Column)
	}
	branchBefore := l.Branch
	for _, c := range l.update(change.After, change.Course, change.Input.Branch.ID) {
		// With the column as its key, a newer grade replaces one that has yet to go.
		score := &record.Score{Column: c.id(), At: c.At}
		send := record.Effect{Key: "lti/" + score.Column, NotBefore: c.At, Patience: patience, Score: score}
		reaction.Effects = append(reaction.Effects, send)
	}
	// What was parked may be a grade, so all are sent again. That waits for the next commit,
	// since a grade that fails through a fault of ours would otherwise be parked and queued without end.
	isParked := change.Input.Parked != nil
	if isParked {
		l.resendAll()
	}
	if len(reaction.Effects) > 0 || l.Branch != branchBefore || isParked {
		reaction.Files = map[string]string{store.PlatformLinkFile(courseID): string(encode.JSON(l))}
	}
	return reaction, nil
}
