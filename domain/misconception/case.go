package misconception

import (
	"cmp"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
)

const (
	signsToSuspect  = 2
	rightsToResolve = 2
	remediesKept    = 8
)

// Case is one misconception in one learner.
type Case struct {
	Status record.MisconceptionStatus `json:"status,omitempty"`
	// Since is when the status was reached, or when the last sign came under it.
	Since calendar.Time `json:"since,omitempty"`
	// Pending are the pieces that count toward the next status.
	Pending []Cited `json:"pending,omitempty"`
	// Remedies holds when a remedy was last finished, so that a rebuild can place them among the answers.
	Remedies []calendar.Time `json:"remedies,omitempty"`
	// NamedIn holds the sorts of work in which a grader saw it with no trap to fall into. Since no
	// trap can be avoided there, any fresh right work of the same sort speaks against it.
	NamedIn []Sort `json:"namedIn,omitempty"`
}

// Sort is a kind of work on an indicator, or on any for "".
type Sort struct {
	Kind      record.EvidenceKind `json:"kind"`
	Indicator string              `json:"indicator,omitempty"`
}

// namedIn reports whether a piece is of a sort in which a grader has seen the misconception.
func (c Case) namedIn(p record.Evidence) bool {
	return slices.Contains(c.NamedIn, Sort{p.Kind, p.Indicator}) || slices.Contains(c.NamedIn, Sort{Kind: p.Kind})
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

// slipped reports whether there is one sign, and so far no suspicion.
func (c Case) slipped() bool { return !c.Held() && len(c.Pending) > 0 }

// remediedBy reports whether a remedy came after the last sign and no later than t.
func (c Case) remediedBy(t calendar.Time) bool {
	return slices.ContainsFunc(c.Remedies, func(at calendar.Time) bool { return c.Since <= at && at <= t })
}

// Each of the functions below returns the next state of the case and, if its status changed, the
// ids of the pieces that changed it.

// withSign takes in an answer that points at the misconception.
func (c Case) withSign(p record.Evidence) (Case, []string) {
	switch {
	case c.Active():
		// The remedy did not hold, so the count of right answers starts again.
		c.Since = max(c.Since, p.At)
		c.Pending = nil
		return c, nil
	case c.Status == record.Resolved:
		return c.moveTo(record.Recurred, p)
	case c.Status == record.Suspected && p.Independent:
		return c.moveTo(record.Confirmed, p)
	case c.Status == record.Suspected:
		return c, nil
	case slices.ContainsFunc(c.Pending, func(cited Cited) bool { return cited.Source == sourceOf(p) }):
		// A suspicion takes two different questions.
		return c, nil
	default:
		return c.count(p, signsToSuspect, record.Suspected)
	}
}

// withRight takes in a fresh right answer that avoided the trap. A question that has become fresh
// again may count twice toward a resolution, or a small bank could never give one.
func (c Case) withRight(p record.Evidence) (Case, []string) {
	switch {
	case p.At <= c.Since:
		// It was answered before the suspicion, and only marked since.
		return c, nil
	case c.Status == record.Suspected:
		return c.moveTo(record.Dismissed, p)
	case c.Active() && c.remediedBy(p.At):
		return c.count(p, rightsToResolve, record.Resolved)
	default:
		return c, nil
	}
}

// count moves to a status once enough pieces speak for it.
func (c Case) count(p record.Evidence, needed int, status record.MisconceptionStatus) (Case, []string) {
	if len(c.Pending)+1 >= needed {
		return c.moveTo(status, p)
	}
	c.Pending = append(slices.Clone(c.Pending), Cited{Evidence: p.ID, Source: sourceOf(p)})
	return c, nil
}

func (c Case) moveTo(status record.MisconceptionStatus, p record.Evidence) (Case, []string) {
	var cited []string
	for _, earlier := range c.Pending {
		cited = append(cited, earlier.Evidence)
	}
	return Case{Status: status, Since: p.At, Remedies: c.Remedies, NamedIn: c.NamedIn}, append(cited, p.ID)
}

func sourceOf(p record.Evidence) string { return cmp.Or(p.QuestionID, p.TaskID) }
