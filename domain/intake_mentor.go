package domain

import (
	"stepwell/domain/event"
	"stepwell/domain/fault"
	"stepwell/domain/grading"
	"stepwell/domain/record"
)

// This file takes in what mentors do, apart from marking and replying.

func claimTicket(s *step, _ *event.Event, claim event.Claim) (news, error) {
	t, err := s.ticket(claim.TicketID)
	if err != nil {
		return news{}, err
	}
	claimed, err := s.Tickets.Claim(t, claim, s.mentor)
	if err != nil {
		return news{}, err
	}
	s.out.Tickets = append(s.out.Tickets, claimed)
	return news{}, nil
}

func takeObservation(s *step, e *event.Event, seen event.Observation) (news, error) {
	piece, err := grading.Observed(e, seen, s.course, &s.Model, s.At)
	if err != nil {
		return news{}, err
	}
	return news{evidence: []record.Evidence{piece}}, checkModelVersion(s, seen.ExpectedVersion)
}

// checkModelVersion refuses a write that was made from a stale view of the model.
func checkModelVersion(s *step, expected *int) error {
	if expected != nil && *expected != s.ModelVersion {
		return fault.New(fault.Conflict, "stale_version", "the learner model is at version %d, not %d", s.ModelVersion, *expected)
	}
	return nil
}

func missDeadline(s *step, e *event.Event) (news, error) {
	id := s.taskOf(e)
	if id == "" {
		return news{}, nil
	}
	if _, err := s.sitting(id); err != nil {
		return news{}, err
	}
	if !s.Progress.Passed(id) {
		s.Watch.MissedDeadline(id)
	}
	return news{}, nil
}

func callForReview(*step, *event.Event) (news, error) {
	return news{changes: changes{checkpoint: true}}, nil
}
