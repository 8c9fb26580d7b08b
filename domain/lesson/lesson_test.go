package lesson

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stepwell/domain/course"
	"stepwell/domain/wording"
)

func cut(markdown string) []Passage {
	return Passages(&course.Task{Body: course.Plain(markdown)}, wording.Voice{})
}

func TestLessonsAreCutIntoPassages(t *testing.T) {
	long := strings.Repeat("word ", 50) + "end."
	for name, c := range map[string]struct {
		markdown string
		want     []Passage
	}{
		"headings name sections": {
			"Before.\n\n## Links ##\nOne.\n\nPictures\n---\nTwo.\n\n***\n",
			[]Passage{{Text: "Before."}, {Section: "Links", Text: "One."}, {Section: "Pictures", Text: "Two."}},
		},
		"code stays whole and with its lead": {
			"Try:\r\n```py\r\n# no heading\r\n\r\nx = 1\r\n```\r\nAfter.",
			[]Passage{{Text: "Try:\n\n```py\n# no heading\n\nx = 1\n```"}, {Text: "After."}},
		},
		"indented code too": {
			"# Tags\n\n    <p>\n\n    </p>\n\nAfter.",
			[]Passage{{Section: "Tags", Text: "    <p>\n\n    </p>"}, {Section: "Tags", Text: "After."}},
		},
		"a displayed formula too": {"$$\na\n\n- b\n$$", []Passage{{Text: "$$\na\n\n- b\n$$"}}},
		"a fence left open":       {"~~~\na\n\nb", []Passage{{Text: "~~~\na\n\nb"}}},
		"each item of a list":     {"- One\n  more\n- Two", []Passage{{Text: "- One\n  more"}, {Text: "- Two"}}},
		"a long paragraph, between sentences": {
			"A " + long + " See `a. B` e.g. this " + long,
			[]Passage{{Text: "A " + long}, {Text: "See `a. B` e.g. this " + long}},
		},
	} {
		if diff := cmp.Diff(c.want, cut(c.markdown)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func FuzzPassages(f *testing.F) {
	f.Add("# A\n\nOne. Two:\n\n```\ncode\n```\n- x\n\n    y\n| a |\n$$\n")
	f.Fuzz(func(t *testing.T, markdown string) {
		for _, passage := range cut(markdown) {
			for word := range strings.FieldsSeq(passage.Text) {
				if !strings.Contains(markdown, word) {
					t.Fatalf("%q is not in the lesson", word)
				}
			}
		}
	})
}
