package agent

import (
	"maps"

	"stepwell/domain"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/worker/store"
)

// A Subscriber tells the outside world of a commit. It is a pure function: it reads no clock and sends
// nothing itself. What it returns is written in the same transaction as the change, so that one is never
// stored without the other. If it fails, nothing is committed.
type Subscriber func(Change) (Reaction, error)

// Change is what one commit does to a learner. A subscriber reads it and changes nothing in it.
type Change struct {
	Input domain.Input
	// Before is the zero State if the input enrols the learner.
	Before, After *domain.State
	// Output holds what the rules recorded. Its effects include those of the earlier subscribers.
	Output domain.Output

	// Course is the newest version of the course, and Versions gives the earlier ones too.
	Course   *course.Course
	Versions course.Versions
	Files    Files
	// History holds the records as they were before this commit.
	History domain.History
}

// Files is a read-only view of the files that earlier commits stored.
type Files interface {
	// File returns "" if no file has this name.
	File(name string) (string, error)
}

// Reaction is what a subscriber adds to a commit.
type Reaction struct {
	// Effects go into the outbox, and start after the commit.
	Effects []record.Effect
	// Cancelled holds the keys of the subscriber's earlier effects that are no longer wanted.
	Cancelled []string
	// Files hold, by name, what the subscriber needs to remember until a later commit.
	Files map[string]string
}

// addReactions asks each subscriber in turn what it has to add to a commit.
func (a *Agent) addReactions(l Learner, c *store.Commit) error {
	if course.IsPreview(l.Course) {
		// An author is trying their course out, which is no news to anyone.
		return nil
	}
	for _, subscriber := range a.Subscribers {
		reaction, err := subscriber(Change{
			Input:    c.Input,
			Before:   l.State,
			After:    c.State,
			Output:   c.Output,
			Course:   l.Shelf.Newest,
			Versions: l.Shelf,
			Files:    a.Store,
			History:  l.Enrolment,
		})
		if err != nil {
			return err
		}
		c.Output.Effects = append(c.Output.Effects, reaction.Effects...)
		c.Output.Cancelled = append(c.Output.Cancelled, reaction.Cancelled...)
		if len(reaction.Files) > 0 {
			c.Files = record.Writable(c.Files)
			maps.Copy(c.Files, reaction.Files)
		}
	}
	return nil
}
