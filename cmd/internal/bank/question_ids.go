package bank

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"

	"stepwell/cmd/internal/sheet"
	"stepwell/domain/course"
)

// giveIDs gives each question the id that it had in an earlier import, or else one that no question has had.
// A learner's history follows the id, so a question that was put before its namesake must not take that one's.
func (b *Bank) giveIDs(earlier []course.Question) {
	taken := idSet{}
	for _, id := range b.options.Taken {
		taken.reserve(id)
	}
	for _, q := range earlier {
		taken.reserve(q.ID)
	}
	// The surest likeness goes first.
	earlier = b.inheritStatedIDs(earlier)
	for _, l := range []likeness{{withOptions: true}, {bare: true, withOptions: true}, {}, {bare: true}} {
		earlier = b.inheritByLikeness(earlier, l)
	}
	b.inheritAsMended(b.inheritByName(earlier))
	for _, e := range slices.SortedStableFunc(slices.Values(b.entries), func(x, y *entry) int { return x.turn() - y.turn() }) {
		// Indicators are numbered in the same order as questions.
		b.ids.indicator(e.category)
		q := &e.question
		if q.ID == "" {
			q.ID = taken.take(e.baseID())
		}
		if e.id != "" && q.ID != e.baseID() && !e.isRefused() {
			text := fmt.Sprintf("its id is taken, so it has %q", q.ID)
			b.Notes = append(b.Notes, sheet.Note{Position: e.position(), Text: e.notePrefix() + text})
		}
	}
}

// turn orders namesakes for numbering. The basic kinds go first, so that their ids do not depend on which others can be read.
func (e *entry) turn() int {
	if e.kind == course.Parts || e.kind == course.Order || e.calculation != nil || e.numberedLast {
		return 1
	}
	return 0
}

// inheritStatedIDs settles each question whose id the file states, unless it states that id twice.
// Like inheritByLikeness, it returns the earlier questions whose ids are still free.
func (b *Bank) inheritStatedIDs(earlier []course.Question) []course.Question {
	stated := map[string][]*entry{}
	for _, e := range b.entries {
		stated[e.id] = append(stated[e.id], e)
	}
	return slices.DeleteFunc(slices.Clone(earlier), func(q course.Question) bool {
		if len(stated[q.ID]) != 1 {
			return false
		}
		stated[q.ID][0].question.ID = q.ID
		return true
	})
}

// inheritByLikeness pairs questions that are alike, in order. A stated id is not given up for a likeness, except for its own repeats.
func (b *Bank) inheritByLikeness(earlier []course.Question, l likeness) []course.Question {
	unsettled := map[string][]*entry{}
	for _, e := range b.entries {
		if e.question.ID == "" && len(earlier) > 0 {
			key := l.ofEntry(e)
			unsettled[key] = append(unsettled[key], e)
		}
	}
	return slices.DeleteFunc(earlier, func(q course.Question) bool {
		key := l.of(&q)
		heir := slices.IndexFunc(unsettled[key], func(e *entry) bool { return e.id == "" || isNumbered(q.ID, e.id) })
		if heir < 0 {
			return false
		}
		unsettled[key][heir].question.ID = q.ID
		unsettled[key] = slices.Delete(unsettled[key], heir, heir+1)
		return true
	})
}

// inheritByName settles a question that was reworded, if it is the only one of its name that is left on either side.
func (b *Bank) inheritByName(earlier []course.Question) []course.Question {
	unsettled := map[string][]*entry{}
	for _, e := range b.entries {
		if e.question.ID == "" && len(earlier) > 0 {
			unsettled[e.baseID()] = append(unsettled[e.baseID()], e)
		}
	}
	free := map[string][]string{}
	for _, q := range earlier {
		name := q.ID
		if unsettled[name] == nil {
			name = repeatNumber.ReplaceAllString(name, "")
		}
		free[name] = append(free[name], q.ID)
	}
	given := map[string]bool{}
	for name, heirs := range unsettled {
		if len(heirs) == 1 && len(free[name]) == 1 {
			heirs[0].question.ID = free[name][0]
			given[free[name][0]] = true
		}
	}
	return slices.DeleteFunc(earlier, func(q course.Question) bool { return given[q.ID] })
}

var repeatNumber = regexp.MustCompile(`-\d+$`)

// isNumbered reports whether an id is a name, with or without the number of a repeat.
func isNumbered(id, name string) bool {
	return id == name || repeatNumber.ReplaceAllString(id, "") == name
}

// likeness says by what two questions are taken for one.
type likeness struct {
	// bare ignores layout and the descriptions above a question.
	bare        bool
	withOptions bool
}

// typography matches an entity, the address of a file, or a sign that Markdown uses.
var typography = regexp.MustCompile(`&#?\w+;|\(files/[^)]*\)|<br />|<!--THE END-->|[^\pL\pN\pM+=/^-]`)

func (l likeness) of(q *course.Question) string {
	plain := folded
	if l.bare {
		plain = func(text string) string { return typography.ReplaceAllString(text, "") }
	}
	var options []string
	for _, option := range q.Options {
		if l.withOptions && l.bare {
			options = append(options, plain(option.Text.In()))
		} else if l.withOptions {
			options = append(options, option.Text.In())
		}
	}
	slices.Sort(options)
	return fmt.Sprintf("%s\n%q", plain(q.Prompt.In()), options)
}

func (l likeness) ofEntry(e *entry) string {
	q := e.question
	if l.bare {
		q.Prompt = e.ownPrompt
	}
	return l.of(&q)
}

// baseID returns the item's own id, or else one made of its name, or else a hash of its wording.
func (it *item) baseID() string {
	id := cmp.Or(it.id, Slug(it.name))
	numbered := fmt.Sprint(id, "-", questionsMax) // An id must leave room for a number, in case it repeats.
	if course.CheckID(id) != nil || course.CheckID(numbered) != nil {
		return fmt.Sprintf("q-%.4x", sha256.Sum256([]byte(folded(it.idSeed()))))
	}
	return id
}
