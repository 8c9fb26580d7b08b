package record

import (
	"stepwell/domain/calendar"
	"stepwell/domain/course"
)

// Mailbox is what is known of writing to a learner's address.
type Mailbox struct {
	// Off is set while the learner wants no mail from the course.
	Off bool `json:"off,omitempty"`
	// Refused is the address that the provider turned down, until a later mail goes through.
	Refused string `json:"refused,omitempty"`
}

// Refuses reports whether this is an address that the provider turned down.
func (m Mailbox) Refuses(address string) bool { return address != "" && m.Refused == address }

// Mail is an e-mail for a learner. It holds no address, since it goes to the one that they have when it is sent.
type Mail struct {
	// ID is that of the message. It is the provider's key too, so that no try can double another.
	ID      string        `json:"id"`
	At      calendar.Time `json:"at,omitempty"`
	Subject string        `json:"subject,omitempty"`
	// Text is Markdown.
	Text        string        `json:"text,omitempty"`
	CourseTitle string        `json:"courseTitle,omitempty"`
	Locale      course.Locale `json:"locale,omitempty"`
	Fallback    course.Locale `json:"fallback,omitempty"`
	// Place is the screen that the link opens, with its parameters.
	Place []string `json:"place,omitempty"`

	// Invitation is set for the mail that first lets a learner in. It goes even to one who wants no other.
	Invitation bool `json:"invitation,omitempty"`
	// InConversation is set if the page shows the text among the messages, where it may be read first.
	InConversation bool                `json:"inConversation,omitempty"`
	QuietHours     calendar.QuietHours `json:"quietHours,omitzero"`
	Zone           calendar.Zone       `json:"zone,omitempty"`
}
