package support_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"stepwell/domain/document"
	"stepwell/domain/record"
	"stepwell/domain/support"
)

func read(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// TestAccuracy prints the figures with -v. It names the misses of the tuning part only, so that the other stays unseen.
func TestAccuracy(t *testing.T) {
	index := support.NewIndex(support.Flatten(read(t, "knowledge.json")))
	for _, part := range []string{"tuning", "held-out"} {
		t.Run(part, func(t *testing.T) {
			var all, answerable, right, wrong int
			for line := range strings.Lines(string(read(t, "questions.tsv"))) {
				columns := strings.Split(strings.TrimSpace(line), "\t")
				if columns[0] != part {
					continue
				}
				want, got := columns[1], "mentor"
				if answer := support.Answer(&record.Support{Question: columns[2]}, index); answer != nil {
					got = answer.Sources[0]
				}
				all++
				if want != "mentor" {
					answerable++
				}
				switch got {
				case "mentor":
				case want:
					right++
				default:
					wrong++
				}
				if got != want && part == "tuning" {
					t.Logf("%s: %s, want %s", columns[2], got, want)
				}
			}
			t.Logf("answered %d of %d answerable; wrong on %d of %d", right, answerable, wrong, all)
			if all == 0 || 100*right < 80*answerable || 100*wrong >= 5*all {
				t.Error("want 80% or more answered, and under 5% wrong")
			}
		})
	}
}

func TestFlatten(t *testing.T) {
	got := support.Flatten(
		[]byte(`{"price": {"amount": 10, "currency": "EUR"}, "steps": ["Open it", "Save it"], "link_fails": "Check that it is public.",
		"faq": [{"q": {"en": "Why?", "vi": "Sao?"}, "a": {"en": "Because.", "vi": "Vì vậy."}}, {"question": ["A?", "B?"], "answer": "C."}]}`),
	)
	want := []support.Entry{
		{ID: "price", Title: "price", Text: "- amount: 10\n- currency: EUR"},
		{ID: "steps", Title: "steps", Text: "- Open it\n- Save it"},
		{ID: "link_fails", Title: "link fails", Text: "Check that it is public."},
		{ID: "faq[0].en", Title: "Why?", Text: "Because."},
		{ID: "faq[0].vi", Title: "Sao?", Text: "Vì vậy."},
		{ID: "faq[1]", Title: "A?\nB?", Text: "C."},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func FuzzAnswer(f *testing.F) {
	f.Add(`{"a": [{"q": "Как дела?", "a": 1}], "b": "one two three"}`, "дела one")
	f.Fuzz(func(t *testing.T, knowledge, question string) {
		if _, err := document.ParseJSON([]byte(knowledge)); err != nil {
			return
		}
		for _, match := range support.NewIndex(support.Flatten([]byte(knowledge))).Search(question) {
			if !(match.Covers > 0 && match.Covers < 1.001 && match.Fits < 1.001) {
				t.Fatalf("%+v", match)
			}
		}
	})
}
