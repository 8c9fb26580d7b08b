package cohort

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"stepwell/domain/answer"
	"stepwell/domain/calendar"
)

// Directory is a course's learners, in order of enrolment.
type Directory []Entry

// Entry is the little about a learner that seldom changes.
type Entry struct {
	Number                 int64
	ID, Name, Email, Group string
	Status                 string
	StartsAt               calendar.Time
	// Unit is the one that the learner has reached. If none is known, Task is the task in hand.
	Unit, Task string

	Finished, Overdue, Idle, MailRefused bool
}

// The statuses of a learner, as coaching.Hold gives them.
const (
	statusActive     = "active"
	statusNotStarted = "not_started"
	statusPaused     = "paused"
	statusWithdrawn  = "withdrawn"
)

// Withdrawn reports whether the learner has left the course.
func (e *Entry) Withdrawn() bool { return e.Status == statusWithdrawn }

// Search returns the numbers of up to limit learners after the one with this number. Each word of
// the query must be part of a learner's name, id or address, whatever the case or accents.
func (d Directory) Search(query string, after int64, limit int) []int64 {
	plain := plainLetters{}
	words := strings.FieldsFunc(plain.of(query), func(r rune) bool { return r == ' ' || r == ',' })
	var found []int64
	for i := 0; i < len(d) && len(found) < limit; i++ {
		entry := &d[i]
		if entry.Number <= after {
			continue
		}
		text := plain.of(entry.Name + " " + entry.ID + " " + entry.Email)
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			found = append(found, entry.Number)
		}
	}
	return found
}

// plainLetters remembers how each letter is searched for. A class has thousands of names, but only some dozens of letters.
type plainLetters map[rune]string

func (p plainLetters) of(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	for _, r := range text {
		if r < utf8.RuneSelf {
			out.WriteRune(unicode.ToLower(r))
			continue
		}
		plain, known := p[r]
		if !known {
			plain = plainLetter(r)
			p[r] = plain
		}
		out.WriteString(plain)
	}
	return out.String()
}

// plainLetter drops even the marks that make another letter, as in й, since a search may find too much but never too little.
func plainLetter(r rune) string {
	if unicode.IsSpace(r) {
		return " "
	}
	return strings.Map(func(part rune) rune {
		if unicode.Is(unicode.Mn, part) {
			return -1
		}
		return part
	}, norm.NFD.String(answer.Plain(string(r))))
}

// Groups is a course's groups.
type Groups struct {
	Items []Group `json:"items"`
	// Learners also counts those who are in no group.
	Learners int `json:"learners"`
}

// Group is the learners who share the name of a group. Those who are withdrawn are not counted.
type Group struct {
	Name     string `json:"name"`
	Learners int    `json:"learners"`
	// StartsAt is set if they all have the same start.
	StartsAt calendar.Time `json:"startsAt,omitempty"`
}

// Groups returns the groups in the order of their names.
func (d Directory) Groups() Groups {
	all := Groups{Items: []Group{}}
	byName := map[string]Group{}
	for i := range d {
		entry := &d[i]
		group := byName[entry.Group]
		group.Name = entry.Group
		if !entry.Withdrawn() {
			all.Learners++
			group.add(entry)
		}
		byName[entry.Group] = group
	}
	delete(byName, "")
	all.Items = slices.AppendSeq(all.Items, maps.Values(byName))
	slices.SortFunc(all.Items, func(a, b Group) int {
		return cmp.Or(strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), strings.Compare(a.Name, b.Name))
	})
	return all
}

func (g *Group) add(entry *Entry) {
	if g.Learners == 0 {
		g.StartsAt = entry.StartsAt
	}
	if g.StartsAt != entry.StartsAt {
		g.StartsAt = 0
	}
	g.Learners++
}
