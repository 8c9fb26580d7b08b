// Audit counts how much of a book survives an import, and how its keys are marked afterwards:
//
//	go run ./cmd/internal/oatutor/audit TREE [BOOK]
//
// It reads the tree by itself and marks as the Worker does. Each miss is named on standard error.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/cmd/internal/oatutor"
	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "audit:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) == 0 || len(args) > 2 {
		return errors.New("give the path of a content tree, and the book's name if it has several")
	}
	root, err := os.OpenRoot(args[0])
	if err != nil {
		return err
	}
	defer root.Close()
	book, err := oatutor.Read(root.FS(), oatutor.Options{Book: strings.Join(args[1:], ""), ID: "audit"})
	if err != nil {
		return err
	}
	source, err := coursefile.Load(book.Course.Bundle())
	if err != nil {
		return err
	}
	published, err := course.Unpack(source.Pack(), 1)
	if err != nil {
		return err
	}
	a := audit{tree: root.FS(), book: book, course: published, tallies: map[string]*tally{}}
	problems, err := fs.ReadDir(a.tree, "content-pool")
	if err != nil {
		return err
	}
	for _, problem := range problems {
		a.problem(path.Join("content-pool", problem.Name()))
	}
	for _, name := range a.names {
		t := a.tallies[name]
		fmt.Printf("%-58s %5d of %5d  %6.2f%%\n", name, t.met, t.of, 100*float64(t.met)/float64(t.of))
	}
	fmt.Printf("The course has %d bytes and %d warnings.\n", len(source.Bundle()), len(source.Warnings))
	return nil
}

type audit struct {
	tree    fs.FS
	book    *oatutor.Book
	course  *course.Course
	tallies map[string]*tally
	names   []string
}

type tally struct{ met, of int }

// count adds one case to a tally, and names it if it is not as wanted.
func (a *audit) count(name string, met, wanted bool, which string) {
	if a.tallies[name] == nil {
		a.tallies[name] = &tally{}
		a.names = append(a.names, name)
	}
	a.tallies[name].of++
	if met {
		a.tallies[name].met++
	}
	if met != wanted {
		fmt.Fprintf(os.Stderr, "%s: %q\n", name, which)
	}
}

// read gives an empty result for a file that cannot be read, so that its step counts as lost.
func (a *audit) read(folder, suffix string) gjson.Result {
	content, _ := fs.ReadFile(a.tree, path.Join(folder, suffix+".json"))
	return gjson.ParseBytes(content)
}

func (a *audit) problem(folder string) {
	problem := a.read(folder, path.Base(folder))
	if problem.Get("courseName").Str != a.book.Name {
		return
	}
	steps, _ := fs.ReadDir(a.tree, path.Join(folder, "steps")) // The import names a problem that has none.
	for _, entry := range steps {
		if id := entry.Name(); entry.IsDir() {
			stepFolder := path.Join(folder, "steps", id)
			a.step(id, problem, a.read(stepFolder, id), a.read(stepFolder, "tutoring/"+id+"DefaultPathway"))
		}
	}
}

var (
	figureInBook   = regexp.MustCompile(`##[^\s#]+\.\w+`)
	figureInCourse = regexp.MustCompile(`\]\(files/([^)]+)\)`)
)

func (a *audit) step(id string, problem, step, pathway gjson.Result) {
	q := &course.Question{}
	if a.course.HasQuestion(id) {
		q = a.course.Question(id)
	}
	a.count("Steps that are questions and can be answered", canBeAnswered(q.Item()), true, id)
	if wanted := figureInBook.FindAllString(problem.Raw+step.Raw, -1); len(wanted) > 0 {
		shown := figureInCourse.FindAllStringSubmatch(string(encode.JSON(q.Content)), -1)
		isMissing := func(match []string) bool { return a.book.Files[match[1]] == nil }
		showsAll := len(shown) >= len(wanted) && !slices.ContainsFunc(shown, isMissing)
		a.count("Steps with figures that show them", showsAll, true, id)
	}
	a.keys("steps", id, q.Item(), step, "stepAnswer.0")
	a.scaffolds(q, id, pathway)
}

func (a *audit) scaffolds(q *course.Question, stepID string, pathway gjson.Result) {
	for _, hint := range pathway.Array() {
		if id := hint.Get("id").Str; hint.Get("type").Str == "scaffold" {
			var item course.Item
			if i := slices.IndexFunc(q.Steps, func(s course.Step) bool { return stepID+"-"+s.ID == id || s.ID == id }); i >= 0 {
				item = q.Steps[i].Item()
			}
			a.count("Scaffolds that are guided steps and can be answered", canBeAnswered(item), true, id)
			a.keys("scaffolds", id, item, hint, "hintAnswer.0")
		}
		a.scaffolds(q, stepID, hint.Get("subHints"))
	}
}

// keys marks a typed key in three spellings. One that was not imported scores nothing.
func (a *audit) keys(of, id string, item course.Item, record gjson.Result, keyPath string) {
	if record.Get("problemType").Str != "TextBox" {
		return
	}
	written := strings.ReplaceAll(record.Get(keyPath).String(), "$$", "")
	typed := asAPersonTypes(written)
	a.count("Typed keys of "+of+" that score 1 as written", scoresOne(item, written), true, id+" "+written)
	a.count("Typed keys of "+of+" that score 1 as people type", scoresOne(item, typed), true, id+" "+typed)
	if changed := withOneNumberChanged(typed, id); changed != typed {
		a.count("Typed keys of "+of+" that score 1 with a number changed", scoresOne(item, changed), false, id+" "+changed)
	}
}

func canBeAnswered(item course.Item) bool {
	switch item.Type { //nolint:exhaustive // The other keys are answered as they are written.
	case "":
		return false
	case course.Open:
		return true
	case course.ShortText:
		return scoresOne(item, item.Key.Texts[0])
	case course.Parts:
		return !slices.ContainsFunc(item.Parts, func(part course.Part) bool { return !canBeAnswered(part.Item()) })
	}
	return scoresOne(item, json.RawMessage(encode.JSON(answer.WrittenKey(item))))
}

func scoresOne(item course.Item, given any) bool {
	if item.Type == "" {
		return false
	}
	result, err := answer.Mark(item, encode.JSON(given), "en")
	return err == nil && result.Score == 1
}
