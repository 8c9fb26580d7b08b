// Package misconception follows a wrong idea from its first signs to its end:
//
//	SUSPECTED → CONFIRMED → RESOLVED → RECURRED → RESOLVED …
//	SUSPECTED → DISMISSED → SUSPECTED …
//
// The author names most misconceptions. Confident wrong answers that fall into no trap raise an
// unnamed one on their indicator.
package misconception

import (
	"maps"
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
)

const unnamedPrefix = "unnamed:"

func unnamed(indicator string) string { return unnamedPrefix + indicator }

// Cases holds a learner's misconceptions by id, slips included.
type Cases map[string]Case

// Listed returns the ids of the cases that are more than a slip, sorted.
func (cs Cases) Listed() []string { return cs.where(func(c Case) bool { return c.Status != "" }) }

// Held returns the ids of the cases that are suspected or active, sorted.
func (cs Cases) Held() []string { return cs.where(Case.Held) }

// Active returns the ids of the cases that are known to be held, sorted.
func (cs Cases) Active() []string { return cs.where(Case.Active) }

// Signs returns the ids of the author's misconceptions that the learner has shown a sign of and not
// put right. The active ones come first.
func (cs Cases) Signs(c *course.Course) []string {
	unproven := cs.where(func(c Case) bool { return c.Status == record.Suspected || c.slipped() })
	return slices.DeleteFunc(append(cs.Active(), unproven...), func(id string) bool { return c.Misconception(id) == nil })
}

func (cs Cases) where(wanted func(Case) bool) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(cs)), func(id string) bool { return !wanted(cs[id]) })
}

// Observe takes in the pieces of one submission. Its signs come first, and a right answer beside
// a sign proves nothing, so that the order of the questions makes no difference.
func (cs Cases) Observe(pieces []record.Evidence) []record.MisconceptionChange {
	var changes []record.MisconceptionChange
	apply := func(id string, next Case, cited []string) {
		if from := cs[id].Status; next.Status != from {
			changes = append(changes, record.MisconceptionChange{ID: id, From: from, To: next.Status, Evidence: cited})
		}
		cs[id] = next
	}
	signed := map[string]bool{}
	for _, p := range pieces {
		for _, id := range cs.signsIn(p) {
			signed[id] = true
			next, cited := cs[id].withSign(p)
			if byGrader := slices.Contains(p.Clues.Signs, id) && !slices.Contains(p.Clues.Traps, id); byGrader && !next.namedIn(p) {
				next.NamedIn = append(slices.Clone(next.NamedIn), Sort{p.Kind, p.Indicator})
			}
			apply(id, next, cited)
		}
	}
	for _, p := range pieces {
		for _, id := range cs.avoidedIn(p) {
			if c, known := cs[id]; known && !signed[id] {
				next, cited := c.withRight(p)
				apply(id, next, cited)
			}
		}
	}
	return changes
}

// Suspect raises a suspicion that rests on no evidence, such as one from a dialogue. The learner's
// next fresh answer confirms or dismisses it, as with any other. A case that is held or was resolved stays as it is.
func (cs Cases) Suspect(id string, now calendar.Time) []record.MisconceptionChange {
	c := cs[id]
	if c.Held() || c.Status == record.Resolved {
		return nil
	}
	cs[id] = Case{Status: record.Suspected, Since: now, Remedies: c.Remedies, NamedIn: c.NamedIn}
	return []record.MisconceptionChange{{ID: id, From: c.Status, To: record.Suspected, Evidence: []string{}}}
}

// signsIn returns the misconceptions that a piece points at.
func (cs Cases) signsIn(p record.Evidence) []string {
	if p.Clues.Guessed || p.Kind == record.Skipped {
		return nil
	}
	if len(p.Clues.Signs) > 0 || p.Supports || !p.Clues.Primary {
		return p.Clues.Signs
	}
	// An unnamed misconception has no trap of its own, so once it is suspected any wrong answer counts.
	if id := unnamed(p.Indicator); p.Clues.Sure || cs[id].Held() {
		return []string{id}
	}
	return nil
}

// avoidedIn returns the misconceptions that a fresh right answer speaks against.
func (cs Cases) avoidedIn(p record.Evidence) []string {
	if !p.Supports || !p.Independent {
		return nil
	}
	avoided := slices.Clone(p.Clues.Traps)
	if p.Clues.Primary {
		avoided = append(avoided, unnamed(p.Indicator))
	}
	if !p.Clues.Primary && p.Kind != record.ProjectWork {
		return avoided
	}
	for _, id := range cs.where(func(c Case) bool { return c.namedIn(p) }) {
		if !slices.Contains(avoided, id) {
			avoided = append(avoided, id)
		}
	}
	return avoided
}

// FromFormat1 lets work that a grader marks speak against the cases that are held, since format 1
// did not keep where a grader had named one.
func (cs Cases) FromFormat1() {
	for id, c := range cs {
		if c.Held() && !strings.HasPrefix(id, unnamedPrefix) {
			c.NamedIn = []Sort{{Kind: record.OpenAnswer}, {Kind: record.ProjectWork}}
			cs[id] = c
		}
	}
}

// Facts returns the learner's part in the author's tally of the cases that changed.
func (cs Cases) Facts(changes []record.MisconceptionChange) []record.Fact {
	var facts []record.Fact
	for _, change := range changes {
		facts = append(facts, record.Fact{Kind: record.HeldWrongIdea, Subject: change.ID, Value: record.OneIf(cs[change.ID].Held())})
	}
	return facts
}

// RetakeFacts returns the facts that take a learner who begins again out of the tallies of those who hold a misconception.
func (cs Cases) RetakeFacts() []record.Fact {
	var facts []record.Fact
	for _, id := range cs.Held() {
		facts = append(facts, record.Fact{Kind: record.HeldWrongIdea, Subject: id})
	}
	return facts
}
