package coursefile

import (
	"regexp"
	"slices"

	"github.com/andybalholm/cascadia"

	"stepwell/domain/course"
	"stepwell/domain/fault"
	"stepwell/domain/validate"
)

const patternBytesMax = 500

// check checks the rule that judges one of a project's criteria.
func (v *validator) check(path string, c *course.Check, t *course.Task) {
	switch c.Type {
	case course.Reachable:
		isNoURL := func(d course.Deliverable) bool { return d.ID == c.Deliverable && d.Type != course.URLDeliverable }
		if slices.ContainsFunc(t.Deliverables, isNoURL) {
			v.Add(path+".deliverable", fault.Inconsistent, "only a url deliverable can be reachable")
		}
	case course.Selector:
		v.pattern(path+".selector", "a CSS selector", c.Selector, func(s string) error { _, err := cascadia.ParseGroup(s); return err })
	case course.Matches:
		v.pattern(path+".pattern", "an RE2 pattern", c.Pattern, func(s string) error { _, err := regexp.Compile(s); return err })
	case course.Contains:
		v.filled(path+".text", c.Text)
	case course.Service:
		v.filled(path+".service", c.Service)
	case course.Tests:
		isURL := func(d course.Deliverable) bool { return d.ID == c.Deliverable && d.Type == course.URLDeliverable }
		if slices.ContainsFunc(t.Deliverables, isURL) {
			v.Add(path+".deliverable", fault.Inconsistent, "only a file or a text deliverable can be run")
		}
		v.Suite(path, c.Suite())
		v.testTraps(path, c.Tests)
	case course.Words:
		if c.Min == 0 {
			v.Add(path+".min", fault.Required, "is required")
		}
	default:
		v.Add(
			path+".type",
			fault.Malformed,
			"must be reachable, selector, contains, matches, words, service or tests, not %s",
			fault.Quote(string(c.Type)),
		)
		return
	}
	if c.Min < 0 {
		v.Add(path+".min", fault.OutOfRange, "must not be negative")
	}
	v.OnlyFor(path+".min", c.Min != 0, c.Type == course.Selector || c.Type == course.Words, "selector and words checks")
	v.OnlyFor(path+".selector", c.Selector != "", c.Type == course.Selector, "selector checks")
	v.OnlyFor(path+".text", c.Text != "", c.Type == course.Contains, "contains checks")
	v.OnlyFor(path+".pattern", c.Pattern != "", c.Type == course.Matches, "matches checks")
	v.OnlyFor(path+".source", c.Source, c.Type == course.Contains || c.Type == course.Matches, "contains and matches checks")
	v.OnlyFor(path+".service", c.Service != "", c.Type == course.Service, "service checks")
	v.OnlyFor(path+".language", c.Language != "", c.Type == course.Tests, "tests checks")
	v.OnlyFor(path+".tests", len(c.Tests) > 0, c.Type == course.Tests, "tests checks")
}

func (v *validator) filled(path, text string) bool {
	if validate.Blank(text) {
		v.Add(path, fault.Required, "is required")
	}
	return !validate.Blank(text)
}

func (v *validator) pattern(path, what, text string, compile func(string) error) {
	if !v.filled(path, text) {
		return
	}
	if len(text) > patternBytesMax {
		v.Add(path, fault.TooLong, "may have at most %d bytes", patternBytesMax)
	} else if err := compile(text); err != nil {
		v.Add(path, fault.Malformed, "is not %s: %v", what, err)
	}
}
