package validate

import (
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/spelling"
)

// IDs is the set of ids of one sort, such as a course's tasks or a question's options.
type IDs struct {
	noun  string
	ids   []string
	paths map[string]string // Where each was declared.
}

// NewIDs returns an empty set of the things that messages call noun.
func NewIDs(noun string) *IDs { return &IDs{noun: noun, paths: map[string]string{}} }

// Len returns how many ids were declared.
func (set *IDs) Len() int { return len(set.ids) }

// Declare adds the id of the item at path to a set, unless it is unfit or taken.
func (r *Report) Declare(set *IDs, path, id string) {
	if err := course.CheckID(id); err != nil {
		r.AddError(path+".id", err)
		return
	}
	if first, taken := set.paths[id]; taken {
		r.Add(path+".id", fault.Duplicate, "the %s id %q is taken by %s", set.noun, id, first)
		return
	}
	set.paths[id] = path
	set.ids = append(set.ids, id)
}

// Refer checks that an id was declared.
func (r *Report) Refer(set *IDs, path, id string) {
	if _, known := set.paths[id]; known {
		return
	}
	// Each suggestion scans every id, so only the first problems get one.
	const suggestionsMax = 50
	suggestion := ""
	if len(r.Problems) < suggestionsMax {
		suggestion = spelling.Suggest(id, set.ids)
	}
	r.Add(path, fault.UnknownID, "there is no %s %s%s", set.noun, fault.Quote(id), suggestion)
}

// ReferAll checks that each id of a list was declared, and is listed once.
func (r *Report) ReferAll(set *IDs, path string, ids []string) {
	listed := map[string]bool{}
	for i, id := range ids {
		if listed[id] {
			r.Add(document.Index(path, i), fault.Duplicate, "%s is listed twice", fault.Quote(id))
			continue
		}
		listed[id] = true
		r.Refer(set, document.Index(path, i), id)
	}
}

// NoCycles reports each circle of requirements once, at the item that closes it.
func (r *Report) NoCycles(set *IDs, requires map[string][]string) {
	if set.Len() > course.TasksMax {
		// So many are refused already, and would be too deep to walk.
		return
	}
	done := map[string]bool{}
	var visit func(trail []string)
	visit = func(trail []string) {
		id := trail[len(trail)-1]
		if done[id] {
			return
		}
		for _, next := range requires[id] {
			if start := slices.Index(trail, next); start >= 0 {
				circle := strings.Join(trail[start:], " → ")
				r.Add(set.paths[id]+".requires", fault.Inconsistent, "makes a cycle: %.500s → %s", circle, next)
			} else {
				visit(append(trail, next))
			}
		}
		done[id] = true
	}
	for _, id := range set.ids {
		visit([]string{id})
	}
}
