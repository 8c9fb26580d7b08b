package coursefile_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/variant"
)

// Authors copy from the sample course, so these tests keep it worth copying.

func loadSample(t *testing.T) *coursefile.Source {
	t.Helper()
	names, _ := filepath.Glob("../../courses/first-website/*.yaml")
	var files []document.File
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, document.File{Name: name, Data: data})
	}
	source, err := coursefile.LoadFiles(files)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func TestEverySampleQuestionHasFeedbackAndAHint(t *testing.T) {
	for _, q := range loadSample(t).Questions {
		if len(q.Feedback) == 0 {
			t.Errorf("%s has no feedback", q.ID)
		}
		if len(q.Hints) == 0 {
			t.Errorf("%s has no hint", q.ID)
		}
	}
}

func TestEverySampleSkillHasAQuestionWithStepsAndASolution(t *testing.T) {
	sample := loadSample(t)
	for _, competency := range sample.Competencies {
		for _, indicator := range competency.Indicators {
			isGuided := func(q course.Question) bool {
				return q.Indicators[0] == indicator.ID && len(q.Steps) > 0 && len(q.Solution) > 0
			}
			if !slices.ContainsFunc(sample.Questions, isGuided) {
				t.Errorf("%s has none", indicator.ID)
			}
		}
	}
}

func TestEverySampleTextIsInAllThreeLanguages(t *testing.T) {
	sample := loadSample(t)
	var knowledge map[string][]struct{ Q, A course.Text }
	if err := json.Unmarshal(sample.Knowledge, &knowledge); err != nil {
		t.Fatal(err)
	}
	texts := textsIn(reflect.ValueOf(*sample))
	for _, entries := range knowledge {
		texts = append(texts, textsIn(reflect.ValueOf(entries))...)
	}
	for _, text := range texts {
		var locales []course.Locale
		for _, translation := range text {
			locales = append(locales, translation.Locale)
		}
		slices.Sort(locales)
		if hasWords(text.In("en")) && !slices.Equal(locales, []course.Locale{"en", "ru", "vi"}) {
			t.Errorf("%q is in %q", text.In("en"), locales)
		}
	}
}

// The sides of a match are plain strings, so the test above does not find them.
func TestEverySampleSideOfAMatchIsTranslated(t *testing.T) {
	for _, q := range loadSample(t).Questions {
		for _, side := range slices.AppendSeq(slices.Clone(q.Distractors), maps.Values(q.Key.Pairs)) {
			if hasWords(side) && len(q.Translations[side]) != 2 {
				t.Errorf("%s: %q is not in both other languages", q.ID, side)
			}
		}
	}
}

// textsIn finds texts by their type, so that a key that the format gains is checked too.
func textsIn(value reflect.Value) []course.Text {
	var texts []course.Text
	switch {
	case value.Type() == reflect.TypeFor[course.Text]():
		texts = append(texts, value.Interface().(course.Text))
	case value.Kind() == reflect.Slice:
		for i := range value.Len() {
			texts = append(texts, textsIn(value.Index(i))...)
		}
	case value.Kind() == reflect.Struct:
		for i := range value.NumField() {
			if value.Type().Field(i).IsExported() {
				texts = append(texts, textsIn(value.Field(i))...)
			}
		}
	}
	return texts
}

// sameInAnyLanguage matches a code block, a code span, or a text that is only a file's name or an address.
var sameInAnyLanguage = regexp.MustCompile("(?s)```.*?```|`[^`]*`|^[a-z@]+\\.[a-z]+$")

func hasWords(text string) bool {
	return strings.ContainsFunc(sameInAnyLanguage.ReplaceAllString(text, ""), unicode.IsLetter)
}

func TestNoSampleHelpStatesItsKey(t *testing.T) {
	for _, q := range loadSample(t).Questions {
		for _, asked := range variantsOf(&q) {
			for _, help := range helpOn(asked) {
				if answer.Leaks(help, asked) {
					t.Errorf("%s: %q states the key", q.ID, help)
				}
			}
		}
	}
}

func TestNoSampleHelpIsWrittenTwice(t *testing.T) {
	firstIn := map[string]string{}
	for _, q := range loadSample(t).Questions {
		for _, help := range helpOn(&q) {
			if first, isRepeated := firstIn[help]; isRepeated {
				t.Errorf("%s and %s both say %q", first, q.ID, help)
			}
			firstIn[help] = q.ID
		}
	}
}

// variantsOf returns the question itself, or the first few variants of a template, which has hundreds.
func variantsOf(q *course.Question) []*course.Question {
	const variantsMax = 20
	if !q.IsTemplate() {
		return []*course.Question{q}
	}
	var variants []*course.Question
	for nth := range min(q.Variants, variantsMax) {
		variants = append(variants, variant.Of(q, variant.Choose(q, 0, nth)))
	}
	return variants
}

// helpOn returns the hints, feedback and steps that a learner may read before they have the right answer,
// in every language.
func helpOn(q *course.Question) []string {
	texts := append([]course.Text{q.Feedback}, q.Hints...)
	for _, option := range q.Options {
		texts = append(texts, option.Feedback)
	}
	for _, alternative := range q.Alternatives {
		texts = append(texts, alternative.Feedback)
	}
	for _, step := range q.Steps {
		texts = append(texts, step.Prompt, step.Feedback)
	}
	var help []string
	for _, translation := range slices.Concat(texts...) {
		help = append(help, translation.Words)
	}
	return help
}
