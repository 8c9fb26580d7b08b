package event

// The types of event that are about mail.
const (
	MailChosen Type = "MAIL_CHOSEN"
	Invited    Type = "INVITED"
)

func init() {
	termsOf[MailChosen] = terms{learner, dataBytesMax}
	termsOf[Invited] = terms{mentor, dataBytesMax}
}
