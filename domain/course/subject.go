package course

import (
	"strings"
)

// SubjectOf returns the indicator or the project that a made-up task is about.
func SubjectOf(taskID string) string {
	_, subject, _ := strings.Cut(taskID, ":")
	return subject
}

// Goal returns one of the course's goals, or nil.
func (o *Outline) Goal(id string) *Goal {
	for i := range o.Goals {
		if o.Goals[i].ID == id {
			return &o.Goals[i]
		}
	}
	return nil
}
