package event

// MailChoice is the data of MAIL_CHOSEN.
type MailChoice struct {
	Wanted bool `json:"wanted" doc:"required"`
}
