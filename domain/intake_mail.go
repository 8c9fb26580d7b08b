package domain

import (
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/record"
)

// This file takes in whether a learner can be written to. The mail itself is left to a subscriber.

func chooseMail(s *step, _ *event.Event, choice event.MailChoice) (news, error) {
	s.Mailbox.Off = !choice.Wanted
	return news{}, nil
}

func invite(s *step, _ *event.Event) (news, error) {
	if s.Profile.Email == "" {
		return news{}, fault.New(fault.Conflict, "no_address", "this learner has no e-mail address")
	}
	return news{}, nil
}

// takeDelivery hears of a mail that was given up on, and of the first that goes through after a refusal.
func takeDelivery(s *step, r *record.Result) {
	if r.Failure == nil {
		s.Mailbox.Refused = ""
		return
	}
	why := record.ProviderFailed
	if r.RefusedAddress != "" {
		why = record.AddressRefused
		s.Mailbox.Refused = r.RefusedAddress
	}
	s.tallyLoss(record.Unmailed, why, r.Effect.Mail.ID)
}
