package draft

import (
	"strconv"

	"stepwell/domain/coursefile"
	"stepwell/domain/fault"
	"stepwell/domain/pattern"
)

// Finding is an error or a warning, beside the field of the item that it is about.
type Finding struct {
	// Key has no id if the finding is about a whole list, or the whole course.
	Key
	Field   string     `json:"field"`
	Code    fault.Code `json:"code"`
	Message string     `json:"message"`
	Limit   int        `json:"limit,omitempty"`
}

// Findings is what a check has found. Neither list is nil.
type Findings struct {
	Errors   []Finding `json:"errors"`
	Warnings []Finding `json:"warnings"`
}

// Err returns the errors as one refusal, in which each item stands as a file, or nil if there are none.
func (f Findings) Err() error {
	var problems fault.Problems
	for _, each := range f.Errors {
		problems.Append(fault.Problem{File: each.String(), Path: each.Field, Code: each.Code, Message: each.Message, Limit: each.Limit})
	}
	refusal := fault.As(problems.Err())
	if refusal == nil {
		return nil
	}
	refusal.Detail = problems[0].File + ": " + refusal.Detail
	return refusal
}

// Check loads the course as the draft would publish it. With errors, there is no course.
func (d *Draft) Check() (*coursefile.Packed, Findings, error) {
	packed, err := coursefile.LoadPacked(d.file())
	var errors, warnings fault.Problems
	switch refusal := fault.As(err); {
	case err == nil:
		warnings = packed.Warnings
	case refusal != nil && refusal.Kind == fault.Invalid:
		errors = refusal.Problems
	default:
		return nil, Findings{}, err
	}
	found := Findings{Errors: d.Locate(errors), Warnings: d.Locate(warnings)}
	for _, key := range d.keys {
		found.Errors = append(found.Errors, d.checkDifficulty(key, d.changes[key].Content)...)
	}
	if len(found.Errors) > 0 {
		return nil, Findings{Errors: found.Errors, Warnings: []Finding{}}, nil
	}
	return packed, found, nil
}

// Locate finds the items that problems of the whole course are about.
func (d *Draft) Locate(problems fault.Problems) []Finding {
	ids := map[Kind][]string{}
	for _, list := range lists {
		ids[list] = d.keptIDs(list, accepted)
	}
	return locate(problems, ids)
}

// checkDifficulty keeps a question to the scale of the published ones. Any other would have loading change them all.
func (d *Draft) checkDifficulty(key Key, content Content) []Finding {
	level := content.get("difficulty").Num
	if key.Kind != Questions || d.Version() == 0 || 0 <= level && level <= 1 {
		return nil
	}
	const message = "must be from 0 to 1, as in the published questions, or easy, medium or hard"
	return []Finding{{Key: key, Field: "difficulty", Code: fault.OutOfRange, Message: message}}
}

// topOfPath matches the top-level key with which a path begins, and any index after that.
var topOfPath = pattern.Lazy(`^(\w*)(?:\[(\d+)\])?\.?`)

// locate takes the ids of each list's items, in the order in which the problems' paths count them.
func locate(problems fault.Problems, ids map[Kind][]string) []Finding {
	findings := make([]Finding, len(problems))
	for i, p := range problems {
		top := topOfPath().FindStringSubmatch(p.Path)
		key, field := Key{Settings, top[1]}, p.Path[len(top[0]):]
		if list := Kind(top[1]); list.isList() {
			key = Key{Kind: list}
			if index, err := strconv.Atoi(top[2]); err == nil && index < len(ids[list]) {
				key.ID = ids[list][index]
			}
		}
		findings[i] = Finding{Key: key, Field: field, Code: p.Code, Message: p.Message, Limit: p.Limit}
	}
	return findings
}
