package document

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/fault"
)

// yamlSamples gives the JSON that each text stands for.
var yamlSamples = map[string]string{
	"a: 1\nb:\n- x\n-   y: 2\n    z: [1, 'it''s, ]', \"\\\"]\"]\n- - p\n  - q\nc:\n": `{"a": 1, "b": ["x", {"y": 2, "z": [1, "it's, ]", "\"]"]}, ["p", "q"]], "c": null}`,

	"a: |+\n  - no\n  # list\n\nb: >-\n   one: [\n   two\n# comment: [\nc: it's\n  - still \"text\nd: x#y # z": `{"a": "- no\n# list\n\n", "b": "one: [ two", "c": "it's - still \"text", "d": "x#y"}`,

	"a: {\"k\":\"v,w\", l: [m: n, {o}], # c, ]\n  p: q\n r, u: http://x/y,}\r\n? é\r\n: - 1\r\n  - !!str 2\r\n": `{"a": {"k": "v,w", "l": [{"m": "n"}, {"o": null}], "p": "q r", "u": "http://x/y"}, "é": [1, "2"]}`,

	"---\na: &x [1, &y two]\nb: &m\n  k: *x\n  l: *y\nc:\n  k: 0\n  <<: *m\n*y : 3\n---\n": `{"a": [1, "two"], "b": {"k": [1, "two"], "l": "two"}, "c": {"k": 0, "l": "two"}, "two": 3}`,

	"a: &o\n  <<: [&i {k: 1, l: 2}, {l: 3, m: {<<: {n: 4}}}]\n  k: 5\nb: *i\nc: *o\nd: {<<: *o}\n": `{"a": {"k": 5, "l": 2, "m": {"n": 4}}, "b": {"k": 1, "l": 2}, "c": {"k": 5, "l": 2, "m": {"n": 4}}, "d": {"k": 5, "l": 2, "m": {"n": 4}}}`,
}

func TestYAMLReadsAsItsJSON(t *testing.T) {
	for text, want := range yamlSamples {
		for _, runBytes := range []int{1, 8, math.MaxInt} {
			doc, err := convertYAML(text, runBytes)
			var got, wanted any
			_ = json.Unmarshal([]byte(doc.json), &got)
			if json.Unmarshal([]byte(want), &wanted) != nil || !reflect.DeepEqual(got, wanted) {
				t.Errorf("in runs of %d bytes:\n%s\ngot %s, %v", runBytes, text, doc.json, err)
			}
		}
	}
}

func TestWhatAnAliasBringsIsPlacedAtItsAnchor(t *testing.T) {
	doc, err := convertYAML("a: &m\n  k: [x, y]\nb: [*m]\nc: {<<: *m}\n", 1)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string][2]int{"b[0]": {3, 5}, "b[0].k[1]": {2, 10}, "c": {4, 1}, "c.k": {2, 3}, "c.k[0]": {2, 7}} {
		problems := []fault.Problem{{Path: path}}
		doc.Locate(problems)
		if got := [2]int{problems[0].Line, problems[0].Column}; got != want {
			t.Errorf("%s is at %v, want %v", path, got, want)
		}
	}
}

// checkRuns checks that cutting a valid text changes neither what it says nor where, and reports whether it is valid.
func checkRuns(t *testing.T, text string, runBytes int) bool {
	t.Helper()
	whole, wholeErr := convertYAML(text, math.MaxInt)
	cut, cutErr := convertYAML(text, runBytes)
	same := whole.json == cut.json && slices.Equal(whole.slips, cut.slips) &&
		slices.EqualFunc(whole.origins, cut.origins, slices.Equal)
	if wholeErr == nil && !same {
		t.Fatalf("%q in runs of %d bytes\n got %v, %v\nwant %v", text, runBytes, cut, cutErr, whole)
	}
	return wholeErr == nil
}

func TestRunsReadAsTheWholeDoes(t *testing.T) {
	names, _ := filepath.Glob("../../courses/*/*.yaml")
	if len(names) == 0 {
		t.Fatal("there are no courses")
	}
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil || !checkRuns(t, string(text), 50) {
			t.Errorf("%s cannot be read", name)
		}
	}
}

func TestTheFirstSyntaxErrorOfALongTextIsNamed(t *testing.T) {
	items := strings.Repeat("  - { id: q, hints: [a, b] }\n", 500)
	for mistake, line := range map[string]int{
		"  - { id: q, hints: [a, b }\n": 502,
		"  - { id: q\n":                 503,
		"  - a: b: c\n":                 502,
		" - a\n":                        502,
		"\t- a\n":                       502,
	} {
		_, err := parseYAML("questions:\n" + items + mistake + items + "tasks: @\n")
		if refusal := fault.As(err); refusal == nil || refusal.Problems[0].Line != line {
			t.Errorf("%q: got %v, want line %d", mistake, err, line)
		}
	}
}

func FuzzYAMLRuns(f *testing.F) {
	for text := range yamlSamples {
		f.Add(text, uint8(0))
		f.Add(text, uint8(9))
	}
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		if decoded, err := Text([]byte(text)); err == nil && decoded == text {
			checkRuns(t, text, 1+int(size))
		}
	})
}
