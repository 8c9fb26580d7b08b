package domaintest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"stepwell/domain/authorship"
	"stepwell/domain/record"
	"stepwell/domain/trust"
)

// latest returns the last record for each key, in the order in which the keys first came.
func latest[T any](records []T, keyOf func(T) string) []T {
	var kept []T
	for _, r := range records {
		i := slices.IndexFunc(kept, func(other T) bool { return keyOf(other) == keyOf(r) })
		if i < 0 {
			kept = append(kept, r)
		} else {
			kept[i] = r
		}
	}
	return kept
}

// showTickets prints every ticket as it stands, with its summary while it is open.
func showTickets(s *Story, _ *line) error {
	for _, ticket := range latest(s.learner.Records.Tickets, func(t record.Ticket) string { return t.ID }) {
		assignee := when(ticket.Assignee != "", ", claimed by "+ticket.Assignee)
		summary := when(ticket.Status == record.TicketOpen, ": "+authorship.InWords(ticket).Summary)
		s.print("Ticket (%s, %s%s)%s", ticket.Kind, ticket.Status, assignee, summary)
	}
	return nil
}

// showResolutions prints who closed each ticket, and how.
func showResolutions(s *Story, _ *line) error {
	for _, ticket := range latest(s.learner.Records.Tickets, func(t record.Ticket) string { return t.ID }) {
		if ticket.Status == record.TicketResolved {
			s.print("Ticket (%s): %s, by %s", ticket.Kind, ticket.Resolution, cmp.Or(ticket.ResolvedBy, "the agent"))
		}
	}
	return nil
}

// showBriefing prints what the mentor was last told about the learner along with a ticket.
func showBriefing(s *Story, _ *line) error {
	briefed := filter(s.learner.Records.Tickets, func(t record.Ticket) bool { return t.Context != nil })
	if len(briefed) == 0 {
		return errors.New("there has been no ticket")
	}
	briefing := briefed[len(briefed)-1].Context
	var gaps []string
	for _, gap := range briefing.Gaps {
		gaps = append(gaps, gap.Indicator)
	}
	s.print("Task: %s, with %s in a row", briefing.TaskTitle, count(briefing.Failures, "failure"))
	s.print("Gaps: %s. Misconceptions: %s.", list(gaps), list(briefing.Misconceptions))
	s.print("Last active: %s", s.localTime(briefing.LastActiveAt))
	for _, turn := range briefing.Dialogue {
		s.print("%s said: %s", turn.From, turn.Text)
	}
	return nil
}

// showStanding prints the learner's row in the mentors' list of the cohort.
func showStanding(s *Story, _ *line) error {
	row := s.learner.State.Summary()
	text := row.Name + when(row.Group != "", " of group "+row.Group)
	text += fmt.Sprintf(" is %s. Need of a mentor: %d.", strings.ReplaceAll(row.Status, "_", " "), row.Need)
	text += when(len(row.Concerns) > 0, " Concerns: "+list(row.Concerns)+".")
	text += when(row.Overdue, " Work is overdue.")
	text += when(row.ReviewedAt > 0, " Last review: "+s.localTime(row.ReviewedAt)+".")
	s.print("%s", text)
	return nil
}

var comparisonNames = map[trust.Comparison]string{
	trust.AgreedOnPassing:    "agreed with the mentor on passing work",
	trust.AgreedOnFailing:    "agreed with the mentor on failing work",
	trust.DisagreedOnPassing: "disagreed with the mentor on passing work",
	trust.DisagreedOnFailing: "disagreed with the mentor on failing work",
}

// showAgreement prints this learner's part in the LLM's record.
func showAgreement(s *Story, _ *line) error {
	facts := filter(s.learner.Records.Facts, func(f record.Fact) bool { return f.Kind == record.LLMAgreement })
	for _, fact := range latest(facts, func(f record.Fact) string { return f.Key }) {
		s.print("The LLM %s", comparisonNames[trust.Comparison(fact.Value)])
	}
	return nil
}

// showInsights prints this learner's part in the tallies of one kind that the course's author sees.
func showInsights(s *Story, l *line) error {
	kind := l.word()
	facts := filter(s.learner.Records.Facts, func(f record.Fact) bool { return string(f.Kind) == kind })
	for _, fact := range latest(facts, func(f record.Fact) string { return f.Subject + "\n" + f.Key }) {
		s.print("The author's tally “%s” counts %v for %s", kind, fact.Value, misconceptionName(fact.Subject))
	}
	return nil
}
