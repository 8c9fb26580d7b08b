package coursefile_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

const smallYAML = `id: c
title: {en: Course, VI: Khóa học}
language: en
competencies:
  - {id: k, title: K, indicators: [{id: a, title: A}]}
goals:
  - {id: g, title: G, targets: {a: 2}}
questions:
  - &base {id: 1, type: boolean, prompt: Is it?, indicators: [a], answer: yes}
  - {<<: *base, id: 2, type: Number, answer: .50}
  - {<<: *base, id: 3, type: text, answer: [007, no]}
tasks:
  - {id: t, type: quiz, title: T, questions: [1, 2, 3], due: 2026-05-12}
knowledge: {b: 1, a: x}
`

const smallJSON = `{"language": "en", "id": "c", "title": {"vi": "Khóa học", "en": "Course"},
"competencies": [{"id": "k", "title": "K", "indicators": [{"id": "a", "title": "A"}]}],
"goals": [{"id": "g", "title": "G", "targets": {"a": 2}}],
"questions": [
  {"id": "1", "type": "boolean", "prompt": "Is it?", "indicators": ["a"], "answer": true},
  {"id": "2", "type": "number", "prompt": "Is it?", "indicators": ["a"], "answer": 0.5},
  {"id": "3", "type": "text", "prompt": "Is it?", "indicators": ["a"], "answer": ["007", "no"]}],
"tasks": [{"id": "t", "type": "quiz", "title": "T", "questions": ["1", "2", "3"], "due": "2026-05-12"}],
"knowledge": {"a": "x", "b": 1}, "policy": {"freshAfter": "1200m"}}`

func load(t *testing.T, text string) *coursefile.Source {
	t.Helper()
	source, err := coursefile.Load([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func problems(t *testing.T, text string) []string {
	t.Helper()
	_, err := coursefile.Load([]byte(text))
	if fault.As(err) == nil {
		t.Fatalf("got %v, want a refusal", err)
	}
	var lines []string
	for _, p := range fault.As(err).Problems {
		lines = append(lines, fmt.Sprintf("%d:%d %s", p.Line, p.Column, p))
	}
	return lines
}

func TestSampleCoursesLoadWithoutWarningsAndBundleToTheSame(t *testing.T) {
	for _, pattern := range []string{"fractions.json", "first-website/*"} {
		names, _ := filepath.Glob("../../courses/" + pattern)
		var files []document.File
		for _, name := range names {
			data, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, document.File{Name: name, Data: data})
		}
		source, err := coursefile.LoadFiles(files)
		if err != nil || len(source.Warnings) > 0 {
			t.Fatalf("%s: %v, %v", pattern, err, source)
		}
		if !bytes.Equal(load(t, string(source.Bundle())).Pack(), source.Pack()) {
			t.Errorf("%s changed in bundling", pattern)
		}
	}
}

func FuzzLoadFiles(f *testing.F) {
	f.Add([]byte(smallYAML), []byte(`{"questions": [ ], "knowledge": {"c": 1}, "policy": {}}`))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		doc, err := document.ParseFiles([]document.File{{Data: first}, {Data: second}})
		if err == nil && !json.Valid([]byte(doc.Root().Raw)) {
			t.Fatalf("they merged into %s", doc.Root().Raw)
		}
	})
}

func TestTheSameContentPacksTheSame(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(smallYAML)
	want := load(t, smallJSON).Pack()
	for name, text := range map[string]string{
		"YAML": smallYAML, "BOM": "\uFEFF" + smallJSON, "CRLF": strings.ReplaceAll(smallYAML, "\n", "\r\n"), "UTF-16": utf16,
		"markers": "---\n" + smallYAML + "---\n", "blank lines": "\n\n" + smallJSON + "\n\n",
	} {
		if got := load(t, text).Pack(); !bytes.Equal(got, want) {
			t.Errorf("%s:\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestUnpack(t *testing.T) {
	c, err := course.Unpack(load(t, smallYAML).Pack(), 3)
	if err != nil {
		t.Fatal(err)
	}
	got := []any{c.Title.In("vi-VN", "en"), c.Title.In("ru", "en"), c.Question("3").Key.Texts, c.Task("t").Indicators, c.Policy}
	if diff := cmp.Diff([]any{"Khóa học", "Course", []string{"007", "no"}, []string{"a"}, course.DefaultPolicy()}, got); diff != "" {
		t.Error(diff)
	}
}

func TestEveryProblemIsNamedWithItsPlace(t *testing.T) {
	got := problems(t, `id: c
title: C
language: english
diagnostic: p
competencies:
  - {id: k, title: K, indicators: [{id: add, title: A, requires: [sub]}, {id: sub, title: S, requires: [add]}]}
goals:
  - {id: g, title: G, targets: {ad: 5}}
questions:
  - {id: q, type: choice, promt: P, indicators: [add], options: [{id: a, text: A}, {id: a, text: B}], answer: c}
  - {id: q, type: number, prompt: P, indicators: [add], answer: "1,5", caseSensitive: true}
tasks:
  - id: p
    type: project
    title: P
    deliverables: [{id: d, type: text}]
    rubric: [{id: r, text: R, indicator: add, check: {type: matches, deliverable: d, pattern: "("}}]
policy: {idleAfter: 48, passMark: 70}
`)
	want := []string{
		`3:1 language: "english" is not a language tag like en, vi or pt-BR`,
		`4:1 diagnostic: must name a quiz, and "p" is not one`,
		`6:94 competencies[0].indicators[1].requires: makes a cycle: add → sub → add`,
		`8:33 goals[0].targets.ad: there is no indicator "ad"; did you mean "add"?`,
		`8:33 goals[0].targets.ad: must be from 1 to 4, not 5`,
		`10:5 questions[0].prompt: must not be empty`,
		`10:27 questions[0].promt: is not a known key; did you mean "prompt"?`,
		`10:85 questions[0].options[1].id: the option id "a" is taken by questions[0].options[0]`,
		`10:103 questions[0].answer: there is no option "c"`,
		`11:6 questions[1].id: the question id "q" is taken by questions[0]`,
		`11:57 questions[1].answer: must be a number with a decimal point and no grouping, like 1250.5, not the text "1,5"`,
		`11:72 questions[1].caseSensitive: belongs only to text questions`,
		"17:86 tasks[0].rubric[0].check.pattern: is not an RE2 pattern: error parsing regexp: missing closing ): `(`",
		`18:10 policy.idleAfter: "48" is not a duration like 90s, 48h or 7d`,
		`18:25 policy.passMark: must be above 0 and at most 1; write 70% as 0.7`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestUnreadableFiles(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s x]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 8))
	}
	for text, want := range map[string]string{
		"":                       "the text is empty",
		"{\n\"id\": \"c\",\n}":   "3:1 not valid JSON",
		"id: c\ntitle: caf\xe9":  "2:11 the text is not UTF-8",
		"id: c\n  title: x":      "2:8 not valid YAML",
		"id: c\n---\nid: d":      "a second YAML document",
		"a:\n\tb: c":             "on line 2, indent with spaces",
		"id:\u00a0c\ntitle: x":   "on line 1, replace the no-break space",
		"// mine\n{\n\"id\": 1}": "JSON has no comments",
		"a: &a [*a]":             "nested more than",
		bomb:                     "aliases expand",
		strings.Repeat("[", 1e5): "nested more than",
		strings.Replace(smallJSON, `"answer": 0.5`, `"answer": 0.5, "answer": 1`, 1): "6:89 questions[1].answer: is given twice",
	} {
		if got := problems(t, text); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("%.40q: %q, want %q", text, got, want)
		}
	}
}

func TestAGoalOutOfReachIsAWarning(t *testing.T) {
	warnings := load(t, strings.Replace(smallYAML, "{a: 2}", "{a: 3}", 1)).Warnings
	if len(warnings) != 1 || warnings[0].Path != "goals[0].targets.a" || warnings[0].Line != 7 {
		t.Errorf("got %+v", warnings)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add([]byte(smallYAML))
	f.Add([]byte(smallJSON))
	f.Fuzz(func(t *testing.T, data []byte) {
		source, err := coursefile.Load(data)
		if err != nil {
			if fault.As(err) == nil {
				t.Fatalf("%v is not a refusal", err)
			}
			return
		}
		c, err := course.Unpack(source.Pack(), 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, q := range source.Questions {
			if c.Question(q.ID).Type != q.Type {
				t.Fatalf("question %q changed in storage", q.ID)
			}
		}
	})
}

func TestTheManualsExampleLoads(t *testing.T) {
	page, err := os.ReadFile("../../docs/courses.md")
	if err != nil {
		t.Fatal(err)
	}
	_, example, _ := strings.Cut(string(page), "```yaml\n")
	example, rest, _ := strings.Cut(example, "```")
	if warnings := load(t, example).Warnings; len(warnings) > 0 {
		t.Error(warnings)
	}
	questions := regexp.MustCompile("(?s)```yaml\n(id: .*?)```").FindAllStringSubmatch(rest, -1)
	if len(questions) == 0 {
		t.Error("the manual shows no question")
	}
	for _, question := range questions {
		onBoxes := regexp.MustCompile(`indicators: .*`).ReplaceAllString(question[1], "indicators: [boxes]")
		if _, err := loadTemplate(onBoxes); err != nil {
			t.Errorf("%s: %v", question[1], err)
		}
	}
}

func TestLargeYAMLMustBeBundledBeforeItIsUploaded(t *testing.T) {
	padded := func(size int) []byte { return []byte(smallYAML + strings.Repeat("#", size-len(smallYAML))) }
	load(t, string(padded(coursefile.UploadYAMLBytesMax)))
	large := padded(coursefile.UploadYAMLBytesMax + 1)
	if _, err := coursefile.Load(large); fault.As(err) == nil || !strings.Contains(err.Error(), "stepwell bundle") {
		t.Errorf("got %v", err)
	}
	if _, err := coursefile.LoadFiles([]document.File{{Data: large}}); err != nil {
		t.Error(err)
	}
	if _, err := coursefile.LoadFiles([]document.File{{Data: padded(coursefile.BytesMax + 1)}}); fault.As(err) == nil {
		t.Errorf("got %v", err)
	}
}
