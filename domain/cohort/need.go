package cohort

import (
	"stepwell/domain/coaching"
	"stepwell/domain/record"
	"stepwell/domain/ticket"
)

// Signs are the reasons that a mentor may have to look in on a learner.
type Signs struct {
	Hold    coaching.Hold
	Tickets ticket.List
	// Rung is how far up the ladder of nudges the learner is.
	Rung          coaching.Rung
	Failing       bool
	Misconception bool
}

// Need adds up the signs, and names those that apply. The points are set so that a learner who is
// stuck or has asked outranks any who has not.
func Need(s Signs) (need int, concerns []string) {
	if s.Hold.Withdrawn() {
		return 0, nil
	}
	reasons := []struct {
		concern string
		points  int
		applies bool
	}{
		{"stuck", 34, s.Tickets.Has(ticket.OfKind(record.StuckTicket))},
		{"question", 33, s.Tickets.Has(ticket.OfKind(record.SupportTicket))},
		{"marking", 10, s.Tickets.Has(ticket.OfKind(record.GradingTicket, record.AppealTicket, record.AuthorshipTicket))},
		{"nudged", 3 * s.Rung.Height(), s.Rung != ""},
		{"failing", 6, s.Failing},
		{"misconception", 4, s.Misconception},
	}
	for _, reason := range reasons {
		if reason.applies {
			need += reason.points
			concerns = append(concerns, reason.concern)
		}
	}
	return min(need, record.NeedMax), concerns
}
