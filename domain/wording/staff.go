package wording

import (
	"stepwell/domain/course"
)

// ForStaff returns the voice for what a mentor reads, which is in the course's language and not the learner's.
func ForStaff(c *course.Course) Voice { return Voice{Locale: c.Language} }

// WithContact adds to a text how to reach the school, if the course says.
func (v Voice) WithContact(text string, c *course.Course) string {
	if c.Contact == nil {
		return text
	}
	return text + " " + v.Say(Contact, v.Read(c.Contact))
}
