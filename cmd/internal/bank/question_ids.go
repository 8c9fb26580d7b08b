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
	for _, q := range earlier {
		taken.reserve(q.ID)
	}
	// The surest likeness goes first.
	earlier = b.inheritStatedIDs(earlier)
	earlier = b.inheritByLikeness(earlier, wordingAndOptions)
	earlier = b.inheritByLikeness(earlier, wording)
	b.inheritByName(earlier)
	for i, it := range b.items {
		q := &b.Questions[i]
		if q.ID == "" {
			q.ID = taken.take(it.baseID())
		}
		if it.id != "" && q.ID != it.baseID() {
			text := fmt.Sprintf("its id is taken, so it has %q", q.ID)
			b.Notes = append(b.Notes, sheet.Note{Position: it.position(), Text: it.notePrefix() + text})
		}
	}
}

// inheritStatedIDs settles each question whose id the file states, unless it states that id twice.
// Like inheritByLikeness, it returns the earlier questions whose ids are still free.
func (b *Bank) inheritStatedIDs(earlier []course.Question) []course.Question {
	stated := map[string][]int{}
	for i, it := range b.items {
		stated[it.id] = append(stated[it.id], i)
	}
	return slices.DeleteFunc(slices.Clone(earlier), func(q course.Question) bool {
		if len(stated[q.ID]) != 1 {
			return false
		}
		b.Questions[stated[q.ID][0]].ID = q.ID
		return true
	})
}

// inheritByLikeness pairs questions that are alike, in order. A stated id is not given up for a likeness, except for its own repeats.
func (b *Bank) inheritByLikeness(earlier []course.Question, likeness func(*course.Question) string) []course.Question {
	unsettled := map[string][]int{}
	for i := range b.Questions {
		if q := &b.Questions[i]; q.ID == "" && len(earlier) > 0 {
			key := likeness(q)
			unsettled[key] = append(unsettled[key], i)
		}
	}
	return slices.DeleteFunc(earlier, func(q course.Question) bool {
		key := likeness(&q)
		heir := slices.IndexFunc(unsettled[key], func(i int) bool { return b.items[i].id == "" || isNumbered(q.ID, b.items[i].id) })
		if heir < 0 {
			return false
		}
		b.Questions[unsettled[key][heir]].ID = q.ID
		unsettled[key] = slices.Delete(unsettled[key], heir, heir+1)
		return true
	})
}

// inheritByName settles a question that was reworded, if it is the only one of its name that is left on either side.
func (b *Bank) inheritByName(earlier []course.Question) {
	unsettled := map[string][]int{}
	for i, it := range b.items {
		if b.Questions[i].ID == "" && len(earlier) > 0 {
			unsettled[it.baseID()] = append(unsettled[it.baseID()], i)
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
	for name, heirs := range unsettled {
		if len(heirs) == 1 && len(free[name]) == 1 {
			b.Questions[heirs[0]].ID = free[name][0]
		}
	}
}

var repeatNumber = regexp.MustCompile(`-\d+$`)

// isNumbered reports whether an id is a name, with or without the number of a repeat.
func isNumbered(id, name string) bool {
	return id == name || repeatNumber.ReplaceAllString(id, "") == name
}

func wording(q *course.Question) string { return folded(q.Prompt.In()) }

func wordingAndOptions(q *course.Question) string {
	options := make([]string, len(q.Options))
	for i, option := range q.Options {
		options[i] = option.Text.In()
	}
	slices.Sort(options)
	return fmt.Sprintf("%s\n%q", wording(q), options)
}

// baseID returns the item's own id, or else one made of its name, or else a hash of its wording.
func (it *item) baseID() string {
	id := cmp.Or(it.id, Slug(it.name))
	numbered := fmt.Sprint(id, "-", questionsMax) // An id must leave room for a number, in case it repeats.
	if course.CheckID(id) != nil || course.CheckID(numbered) != nil {
		return fmt.Sprintf("q-%.4x", sha256.Sum256([]byte(folded(it.prompt.text))))
	}
	return id
}
