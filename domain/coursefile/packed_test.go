package coursefile_test

import (
	"bytes"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/coursefile"
	"stepwell/domain/fault"
)

func TestPackingAsItIsReadChangesNothing(t *testing.T) {
	t.Parallel()
	fractions, err := os.ReadFile("../../courses/fractions.json")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{string(fractions), smallYAML, slipsOutline} {
		source := load(t, text)
		packed, err := coursefile.LoadPacked([]byte(text))
		if err != nil || !bytes.Equal(bytes.Join(slices.Collect(packed.Pieces()), nil), source.Pack()) ||
			!reflect.DeepEqual(packed.Warnings, source.Warnings) {
			t.Errorf("%.100s is packed in another way: %v", text, err)
		}
	}
}

func TestASmallFileCannotFillTheMemory(t *testing.T) {
	t.Parallel()
	const outline = "id: c\ntitle: C\nlanguage: en\ngoals: [{ id: g, title: G, targets: { a: 2 } }]\n"
	list := func(count int, item string) string { return "[" + strings.Repeat(item+",", count-1) + item + "]" }
	for text, want := range map[string]string{
		"competencies: []\nknowledge: &all " + list(1000, "{id: p, type: x}") + "\n" + withQuestion("steps: "+list(30, "{id: s, parts: *all}")): "bytes of memory",
		widelyTaught(): "indicators listed",
	} {
		if _, err := coursefile.LoadPacked(
			[]byte(outline + text),
		); err == nil ||
			!strings.Contains(fmt.Sprint(err, fault.As(err).Problems), want) {
			t.Errorf("got %.300v, want %s", err, want)
		}
	}
}

// widelyTaught returns quizzes that each bear on 200 indicators with long ids, which their few words do not name.
func widelyTaught() string {
	var indicators, questions, ids []string
	for i := range 20 {
		var own []string
		for j := range 10 {
			id := fmt.Sprintf("i%0120d", 10*i+j)
			own = append(own, id)
			indicators = append(indicators, "{ id: "+id+", title: I }")
		}
		ids = append(ids, fmt.Sprint("q", i))
		questions = append(
			questions,
			fmt.Sprintf("{ id: q%d, type: boolean, prompt: P, answer: true, indicators: [%s] }", i, strings.Join(own, ", ")),
		)
	}
	text := "questions: [" + strings.Join(questions, ", ") + "]\n"
	text += "competencies: [{ id: k, title: K, indicators: [{ id: a, title: A }, " + strings.Join(indicators, ", ") + "] }]\ntasks:\n"
	for i := range 600 {
		text += fmt.Sprintf("- { id: t%d, type: quiz, title: T, questions: [%s] }\n", i, strings.Join(ids, ", "))
	}
	return text
}
