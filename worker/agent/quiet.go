package agent

import (
	"fmt"
	"strings"

	"stepwell/domain"
	"stepwell/domain/encode"
	"stepwell/domain/event"
	"stepwell/worker/store"
)

// withQuietRevisions adds to a commit's reply the revisions that it makes, if they bring its sender nothing new.
// A page then need not read anything again. The commit takes the learner to the revision last.
func (l Learner) withQuietRevisions(c *store.Commit, sent event.Type, last int) string {
	onlyInforms := sent == event.WorkSaved || sent == event.FeedbackViewed
	if !onlyInforms || !isQuiet(l.State, c) {
		return c.Reply
	}
	var revisions []int
	for revision := l.Revision() + 1; revision <= last; revision++ {
		revisions = append(revisions, revision)
	}
	return fmt.Sprintf(`%s,"quietRevisions":%s}`, strings.TrimSuffix(c.Reply, "}"), encode.JSON(revisions))
}

// isQuiet reports whether a step left the learner's plan alone and told them nothing.
// Any step may do more than its event asks, since it catches up with the clock and the course.
func isQuiet(before *domain.State, c *store.Commit) bool {
	after, out := c.State, c.Output
	keptPlan := after.CourseVersion == before.CourseVersion &&
		after.Hold == before.Hold &&
		!before.Progress.ReplanAt.ReachedBy(after.At)
	return keptPlan && len(out.Messages) == 0 && len(out.Reviews) == 0
}
