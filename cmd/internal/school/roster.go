package school

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// roster holds each learner's enrolments, by their id.
type roster map[string]enrolments

type enrolments struct {
	// incarnations change when the learner is enrolled or erased in any course.
	incarnations string
	// inputs counts what their records have taken in.
	inputs int64
}

// add takes in a row of the roster's table.
func (r roster) add(row gjson.Result) {
	// The copy lets go of the page that the id is part of.
	id := strings.Clone(row.Get("id").Str)
	held := r[id]
	held.incarnations += " " + row.Get("incarnation").Str
	held.inputs += row.Get("seq").Int()
	r[id] = held
}

// stamp returns a text that changes when a learner's record does, or when one of the learners whom it names is erased.
func (r roster) stamp(id string, named []string) string {
	facts := []any{r[id]}
	for _, other := range named {
		facts = append(facts, r[other].incarnations)
	}
	return digestOf(fmt.Sprintln(facts...))
}
