package support_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/support"
)

var questionsDir = flag.String("questions", "", "a folder with knowledge.json and questions.tsv, for TestAccuracyOnYourQuestions")

// example is a question, and what tells its right entry. That is nil if it has none.
type example struct {
	question string
	isRight  func(support.Entry) bool
}

// figures counts how support did on some examples.
type figures struct{ all, answerable, right, wrong, offered int }

// measure puts questions to support with no LLM, for a learner who has handed in nothing.
func measure(t *testing.T, knowledge []byte, examples []example) figures {
	t.Helper()
	index := support.NewIndex(support.Flatten(knowledge))
	own := support.Own{Results: support.Results{Course: new(course.Course)}, Next: "the next step"}
	var f figures
	for _, e := range examples {
		isRight := func(text string) bool {
			return e.isRight != nil && slices.ContainsFunc(index.Entries, func(entry support.Entry) bool {
				return entry.Text == text && e.isRight(entry)
			})
		}
		fromRecord, err := own.Answer(e.question)
		if err != nil {
			t.Fatal(err)
		}
		choice := support.Findings{Knowledge: index.Advise(e.question), Own: fromRecord}.Choose(support.Read(e.question))

		f.all++
		if e.isRight != nil {
			f.answerable++
		}
		switch {
		case choice.Answer != nil && e.isRight != nil && e.isRight(entryOf(choice.Answer)):
			f.right++
			f.offered++
			continue
		case choice.Answer != nil:
			f.wrong++
		}
		if slices.ContainsFunc(choice.Related, func(r record.Related) bool { return isRight(r.Text) }) {
			f.offered++
		}
	}
	t.Logf("wrong on %d of %d; of %d answerable, %d answered and %d answered or related", f.wrong, f.all, f.answerable, f.right, f.offered)
	return f
}

func entryOf(a *record.Answer) support.Entry { return support.Entry{ID: a.Sources[0], Text: a.Text} }

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func rowsOf(t *testing.T, path string) [][]string {
	t.Helper()
	var rows [][]string
	for line := range strings.Lines(string(read(t, path))) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows
}

// exampleOf takes the source of the right answer, or "mentor".
func exampleOf(id, question string) example {
	if id == "mentor" {
		return example{question: question}
	}
	return example{question: question, isRight: func(e support.Entry) bool { return e.ID == id }}
}

func TestAccuracyInThreeLanguages(t *testing.T) {
	var examples []example
	for _, row := range rowsOf(t, "testdata/questions.tsv")[1:] {
		examples = append(examples, exampleOf(row[1], row[2]))
	}
	f := measure(t, read(t, "testdata/knowledge.json"), examples)
	if f.all == 0 || 100*f.wrong > f.all || 100*f.right < 40*f.answerable || 100*f.offered < 85*f.answerable {
		t.Error("want at most 1% wrong, 40% answered, and 85% answered or related")
	}
}

// Among ten entries every word looks rare, and most of these questions share a word or two with one of them.
func TestAccuracyOnTenEntries(t *testing.T) {
	var examples []example
	for _, row := range rowsOf(t, "testdata/small-base.tsv") {
		examples = append(examples, exampleOf(row[0], row[1]))
	}
	f := measure(t, read(t, "testdata/small-base.json"), examples)
	if f.wrong > 0 || 100*f.right < 80*f.answerable || f.offered < f.answerable {
		t.Error("want none wrong, 80% answered, and all answered or related")
	}
}

// TestAccuracyOnYourQuestions measures a knowledge base of your own, as docs/support.md describes.
func TestAccuracyOnYourQuestions(t *testing.T) {
	if *questionsDir == "" {
		t.Skip("it needs -questions")
	}
	var halves [2][]example
	for i, row := range rowsOf(t, filepath.Join(*questionsDir, "questions.tsv"))[1:] {
		e := example{question: row[0]}
		if len(row) > 1 && row[1] != "" {
			e.isRight = func(entry support.Entry) bool { return strings.Contains(entry.Text, row[1]) }
		}
		halves[i%2] = append(halves[i%2], e)
	}
	knowledge := read(t, filepath.Join(*questionsDir, "knowledge.json"))
	var all, wrong int
	for i, name := range []string{"tuning", "held-out"} {
		t.Run(name, func(t *testing.T) {
			f := measure(t, knowledge, halves[i])
			all += f.all
			wrong += f.wrong
		})
	}
	if 100*wrong > all {
		t.Errorf("%d of %d are answered wrongly, which is more than 1 in 100", wrong, all)
	}
}
