package draft_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/draft"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
)

func read(tb testing.TB, pattern string) []byte {
	tb.Helper()
	names, _ := filepath.Glob("../../courses/" + pattern)
	var files []document.File
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			tb.Fatal(err)
		}
		files = append(files, document.File{Name: name, Data: data})
	}
	source, err := coursefile.LoadFiles(files)
	if err != nil {
		tb.Fatal(err)
	}
	return source.Pack()
}

func over(tb testing.TB, packed []byte) *draft.Draft {
	tb.Helper()
	c, err := course.Unpack(packed, 1)
	if err != nil {
		tb.Fatal(err)
	}
	return draft.New(c.ID, c, nil)
}

func TestTheSourceLoadsToTheSameCourseHoweverItIsCut(t *testing.T) {
	t.Parallel()
	for _, pattern := range []string{"fractions.json", "first-website/*.yaml"} {
		packed := read(t, pattern)
		d := over(t, packed)
		var file strings.Builder
		for place := new(draft.Place); place != nil; {
			var part string
			part, place = d.Part(*place, 2003)
			file.WriteString(part)
		}
		again, err := coursefile.Load([]byte(file.String()))
		if err != nil || !bytes.Equal(again.Pack(), packed) {
			t.Errorf("%s loads to another course: %v", pattern, err)
		}
	}
}

func TestARegradeFollowsOnlyFromWhatBearsOnMarks(t *testing.T) {
	t.Parallel()
	packed := read(t, "fractions.json")
	for _, c := range []struct {
		id, from, to string
		regraded     bool
	}{
		{"cmp1", `"answer":"a"`, `"answer":"b"`, true},
		{"cmp1", `"text":"1/5"`, `"text":"1/5","weight":0.5`, true},
		{"dec1", `"0.001"`, `"0.1"`, true},
		{"name", `"the denominator"`, `"the denominator","bottom"`, true},
		{"name", `"answer"`, `"alternatives":[{"answer":"bottom","score":0.5}],"answer"`, true},
		{"cmp1", `larger`, `bigger`, false},
		{"cmp1", `"text":"1/5"`, `"text":"a fifth","feedback":"No."`, false},
		{"why", `The denominator gives`, `It gives`, false},
	} {
		d, key := over(t, packed), draft.Key{Kind: draft.Questions, ID: c.id}
		item := d.Item(key)
		content := strings.Replace(string(item.Content), c.from, c.to, 1)
		change, err := d.Put(key, draft.Edit{Content: []byte(content), Revision: item.Revision})
		d.Apply(change)
		if err != nil || len(d.Differences()) != 1 || slices.Contains(d.Regrades(), draft.Regrade{QuestionID: c.id}) != c.regraded {
			t.Errorf("%s with %s gives %v and %v: %v", c.id, c.to, d.Differences(), d.Regrades(), err)
		}
	}
}

func FuzzImport(f *testing.F) {
	packed := read(f, "fractions.json")
	f.Add(`{"title": 1, "questions": [{"id": "cmp1", "type": "multi", "options": 3}], "tasks": [{"id": "t", "from": ["add"]}]}`)
	f.Add(`{"language": [], "competencies": [{"id": "fractions", "indicators": {}}], "goals": [{"id": "g", "targets": []}]}`)
	f.Fuzz(func(t *testing.T, bundle string) {
		d := over(t, packed)
		changes, err := d.Import([]byte(bundle))
		for _, c := range changes {
			d.Apply(c)
			_, _ = d.Examine(c.Kind, []byte(c.Content))
			encode.JSON(d.Item(c.Key))
		}
		d.Summaries(d.Find(draft.Filter{Words: "é", Indicator: "add"}))
		encode.JSON([]any{d.Differences(), d.Regrades()})
		if _, _, checkErr := d.Check(); checkErr != nil || err != nil && fault.As(err) == nil {
			t.Errorf("the import gave %v, and its check %v", err, checkErr)
		}
	})
}
