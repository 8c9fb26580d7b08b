// Package misconception follows a wrong idea from its first signs to its end:
//
//	SUSPECTED → CONFIRMED → RESOLVED → RECURRED → RESOLVED …
//	SUSPECTED → DISMISSED → SUSPECTED …
package misconception

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

const (
	signsToSuspect  = 2
	rightsToResolve = 2
	remediesKept    = 8
	unnamedPrefix   = "unnamed:"
)

// Unnamed returns the id of the candidate that confident wrong answers on an indicator raise.
func Unnamed(indicator string) string { return unnamedPrefix + indicator }

// UnnamedIndicator returns the indicator of an unnamed candidate.
func UnnamedIndicator(id string) (string, bool) { return strings.CutPrefix(id, unnamedPrefix) }

// Cases holds a learner's misconceptions by id, slips included.
type Cases map[string]Case

// Case is one misconception in one learner.
type Case struct {
	Status record.MisconceptionStatus `json:"status,omitempty"`
	Since  calendar.Time              `json:"since,omitempty"` // of the status, or of the last sign under it
	// Pending are the pieces that count toward the next status.
	Pending []Cited `json:"pending,omitempty"`
	// Remedies holds when a remedy was last finished, so that Rebuild can place them among the answers.
	Remedies []calendar.Time `json:"remedies,omitempty"`
}

// Cited is a piece of evidence and the question or project that it came from.
type Cited struct {
	Evidence string `json:"evidence"`
	Source   string `json:"source"`
}

// Active reports whether the misconception is known to be held.
func (c Case) Active() bool { return c.Status == record.Confirmed || c.Status == record.Recurred }

// Held reports whether the misconception is active or suspected.
func (c Case) Held() bool { return c.Active() || c.Status == record.Suspected }

// Slipped reports whether there is one sign, and so far no suspicion.
func (c Case) Slipped() bool { return !c.Held() && len(c.Pending) > 0 }

// RemediedBy reports whether a remedy came after the last sign and no later than t.
func (c Case) RemediedBy(t calendar.Time) bool {
	return slices.ContainsFunc(c.Remedies, func(at calendar.Time) bool { return c.Since <= at && at <= t })
}

// RightsLacking returns how many more right answers resolve an active misconception.
func (c Case) RightsLacking() int { return rightsToResolve - len(c.Pending) }

// Listed returns the ids of the cases that are more than a slip, sorted.
func (cs Cases) Listed() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(cs)), func(id string) bool { return cs[id].Status == "" })
}

// Remedy notes that the learner finished a remedy. It counts only for an active misconception.
func (cs Cases) Remedy(id string, now calendar.Time) {
	if c := cs[id]; c.Active() && !c.RemediedBy(now) {
		c.Remedies = append(slices.Clone(c.Remedies[max(0, len(c.Remedies)-remediesKept+1):]), now)
		cs[id] = c
	}
}

// Observe takes in the pieces of one submission. Its signs come first, and a right answer beside
// a sign proves nothing, so that the order of the questions makes no difference.
func (cs Cases) Observe(pieces []record.Evidence) []record.MisconceptionChange {
	var changes []record.MisconceptionChange
	signed := map[string]bool{}
	apply := func(id string, next Case, cited []string) {
		if from := cs[id].Status; next.Status != from {
			changes = append(changes, record.MisconceptionChange{ID: id, From: from, To: next.Status, Evidence: cited})
		}
		cs[id] = next
	}
	for _, p := range pieces {
		for _, id := range cs.signs(p) {
			signed[id] = true
			next, cited := cs[id].withSign(p)
			apply(id, next, cited)
		}
	}
	for _, p := range pieces {
		for _, id := range avoided(p) {
			if c, known := cs[id]; known && !signed[id] {
				next, cited := c.withRight(p)
				apply(id, next, cited)
			}
		}
	}
	return changes
}

// Rebuild works every case out again after a correction, from the live pieces in order of time.
func (cs Cases) Rebuild(live []record.Evidence, corrections []string) []record.MisconceptionChange {
	before := maps.Clone(cs)
	for id, c := range before {
		cs[id] = Case{Remedies: c.Remedies}
	}
	for len(live) > 0 {
		end := slices.IndexFunc(live, func(p record.Evidence) bool { return p.EventID != live[0].EventID })
		if end < 0 {
			end = len(live)
		}
		cs.Observe(live[:end])
		live = live[end:]
	}
	var changes []record.MisconceptionChange
	for _, id := range slices.Sorted(maps.Keys(cs)) {
		if from, to := before[id].Status, cs[id].Status; from != to {
			changes = append(changes, record.MisconceptionChange{ID: id, From: from, To: to, Evidence: corrections})
		}
	}
	return changes
}

// signs returns the misconceptions that a piece points at.
func (cs Cases) signs(p record.Evidence) []string {
	if p.Clues.Guessed || p.Kind == record.Skipped {
		return nil
	}
	if len(p.Clues.Signs) > 0 || p.Supports || !p.Clues.Primary {
		return p.Clues.Signs
	}
	// An unnamed candidate has no trap of its own, so once suspected any wrong answer counts.
	id := Unnamed(p.Indicator)
	if c := cs[id]; p.Clues.Sure || c.Held() {
		return []string{id}
	}
	return nil
}

// avoided returns the misconceptions that a fresh right answer speaks against.
func avoided(p record.Evidence) []string {
	if !p.Supports || !p.Independent {
		return nil
	}
	if p.Clues.Primary {
		return append(slices.Clone(p.Clues.Traps), Unnamed(p.Indicator))
	}
	return p.Clues.Traps
}

func (c Case) withSign(p record.Evidence) (Case, []string) {
	switch c.Status {
	case record.Suspected:
		if p.Independent {
			return c.moveTo(record.Confirmed, p)
		}
	case record.Resolved:
		return c.moveTo(record.Recurred, p)
	case record.Confirmed, record.Recurred:
		c.Since, c.Pending = max(c.Since, p.At), nil // the remedy did not hold
	default:
		return c.count(p, signsToSuspect, record.Suspected)
	}
	return c, nil
}

func (c Case) withRight(p record.Evidence) (Case, []string) {
	switch {
	case p.At <= c.Since: // it was answered before the suspicion, and only marked since
	case c.Status == record.Suspected:
		return c.moveTo(record.Dismissed, p)
	case c.Active() && c.RemediedBy(p.At):
		return c.count(p, rightsToResolve, record.Resolved)
	}
	return c, nil
}

// count moves to a status once enough different questions speak for it. A question that has
// become fresh again may count twice toward a resolution, or a small bank could never give one.
func (c Case) count(p record.Evidence, needed int, status record.MisconceptionStatus) (Case, []string) {
	source := cmp.Or(p.QuestionID, p.TaskID)
	if status == record.Suspected && slices.ContainsFunc(c.Pending, func(q Cited) bool { return q.Source == source }) {
		return c, nil
	}
	if len(c.Pending)+1 >= needed {
		return c.moveTo(status, p)
	}
	c.Pending = append(slices.Clone(c.Pending), Cited{p.ID, source})
	return c, nil
}

func (c Case) moveTo(status record.MisconceptionStatus, p record.Evidence) (Case, []string) {
	var cited []string
	for _, earlier := range c.Pending {
		cited = append(cited, earlier.Evidence)
	}
	return Case{Status: status, Since: p.At, Remedies: c.Remedies}, append(cited, p.ID)
}
