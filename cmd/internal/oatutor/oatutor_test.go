package oatutor

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
	"stepwell/domain/unit"
)

type obj = map[string]any

const png = "\x89PNG\r\n\x1a\n a picture"

// testTree is a content tree with two books, to which a test adds problems.
type testTree struct {
	fstest.MapFS
	skills obj
}

func newTree() testTree {
	tr := testTree{fstest.MapFS{}, obj{}}
	tr.put(plansFile, []obj{
		{
			"courseName":    "Sums",
			"language":      "se",
			"courseOER":     "https://example.org/sums <A. Writer>",
			"courseLicense": "CC BY 4.0",
			"lessons": []obj{
				{"id": "L1", "name": "Lesson 1.1", "topics": "Adding", "learningObjectives": obj{"add_up": 0.9}},
				{"id": "L2", "name": "Lesson 2.1", "topics": "Squares", "learningObjectives": obj{"square": 0.9}},
			},
		},
		{"courseName": "More Sums", "lessons": []obj{}},
	})
	tr.put(skillsFile, tr.skills)
	return tr
}

func (tr testTree) put(name string, record any) {
	tr.MapFS[name] = &fstest.MapFile{Data: encode.JSON(record)}
}

// add writes a problem with steps, whose ids are the problem's and a letter. A step may hold its skills and its pathway.
func (tr testTree) add(id string, problem obj, steps ...obj) {
	record := obj{"courseName": "Sums", "lessonId": "L1"}
	maps.Copy(record, problem)
	tr.put(fmt.Sprintf("content-pool/%s/%[1]s.json", id), record)
	for i, step := range steps {
		stepID := id + string(rune('a'+i))
		folder := fmt.Sprintf("content-pool/%s/steps/%s/", id, stepID)
		tr.put(folder+stepID+".json", step)
		tr.put(folder+"tutoring/"+stepID+"DefaultPathway.json", step["pathway"])
		tr.skills[stepID] = step["skills"]
	}
	tr.put(skillsFile, tr.skills)
}

func asks(title, key string, more ...obj) obj {
	step := obj{"stepTitle": title, "stepAnswer": []string{key}, "problemType": "TextBox", "answerType": "arithmetic"}
	for _, fields := range more {
		maps.Copy(step, fields)
	}
	return step
}

func (tr testTree) read(t *testing.T) *Book {
	t.Helper()
	book, err := Read(tr.MapFS, Options{Book: "sums", ID: "sums"})
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func holds(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q lacks %q", text, part)
		}
	}
}

func TestALessonBecomesAUnitThatTeachesByExample(t *testing.T) {
	tr := newTree()
	for n := range 10 {
		pathway := []obj{{"id": "h1", "text": fmt.Sprintf("Count on from $$%d$$.", n+10), "oer": "https://example.org/hints <B. Helper>"}}
		skills := [][]string{{"add_up"}, {"round", "and_check_x**2"}}[n%2]
		step := asks(fmt.Sprintf("$$%d+20$$", n+10), fmt.Sprint(n+30), obj{"skills": skills, "pathway": pathway})
		tr.add(fmt.Sprint("sum", n+1), obj{"title": "Add"}, step)
	}
	tr.add("square", obj{"lessonId": "", "lesson": "2.1 Squares"}, asks("What is 3 squared?", "9", obj{"skills": []string{"add_up"}}))
	tr.add("other", obj{"courseName": "More Sums"}, asks("What is 1 and 1?", "2"))
	book := tr.read(t)
	source, err := coursefile.Load(book.Course.Bundle())
	if err != nil {
		t.Fatal(err)
	}
	equal(t, len(source.Warnings)+len(book.Notes), 0)
	c, err := course.Unpack(source.Pack(), 1)
	if err != nil {
		t.Fatal(err)
	}

	units := unit.SyllabusOf(c).Units
	equal(t, len(units), 2)
	equal(t, units[0].Title.In(), "1.1 Adding")
	equal(t, units[0].Skills, []string{"add-up", "round-and-check-x-2"})
	equal(t, units[1].Skills, []string{"add-up-2"})
	equal(t, c.Indicators[1].Title.In(), "Round, and check x²")
	equal(t, c.QuestionIDs()[8:], []string{"sum9a", "sum10a", "squarea"})
	equal(t, c.Goals[1].Tasks, []string{"quiz-2-1-squares"})
	equal(t, c.Language, "sv")
	holds(t, c.Credit.In(), "[A. Writer](https://example.org/sums)", "B. Helper", "CC BY 4.0", "changed")

	body := c.Tasks[0].Body.In()
	holds(t, body, "## Add up\n\n### Example: Add\n\n\\[10+20\\]\n\nCount on from 10.\n\n**Answer:** 30")
	for _, q := range source.Questions[:10] {
		isWorked := strings.Contains(body, strings.TrimPrefix(q.Prompt.In(), "**Add**"))
		equal(t, q.Uncounted, isWorked)
	}
}

func TestAKeyGetsTheTypeThatMarksItRightly(t *testing.T) {
	for _, c := range []struct {
		title, key, answerType string
		want                   string // the type and the form
		right, wrong           string
	}{
		{"How many?", "$$1200$$", "arithmetic", "number", "1,200", "1201"},
		{"What share?", `$$\frac{-3}{4}$$`, "arithmetic", "number", "-0.75", "3/4"},
		{"The price?", "$1.50", "string", "number", "1.5", "1.51"},
		{"How fast?", "$$9.81$$", "arithmetic", "number", "9.8123", "9.82"},
		{"Round it.", "$$9.81$$", "arithmetic", "number", "9.81", "9.8123"},
		{`Simplify: $$\frac{6}{8}$$`, `$$\frac{3}{4}$$`, "arithmetic", "expression simplified", "3/4", "6/8"},
		{"Factor: $$2x^2-2$$", `$$2\left(x-1\right) \left(x+1\right)$$`, "arithmetic", "expression factored", "2(x+1)(x-1)", "2(x^2-1)"},
		{"Multiply: $$2(x+1)$$", "$$2x+2$$", "arithmetic", "expression expanded", "2 + 2x", "(x+1)*2"},
		{"Find the greatest common factor of $$6x$$ and $$4x^2$$.", "$$2x$$", "arithmetic", "expression", "2*x", "2"},
		{`Simplify: $$\sqrt{x^6}$$`, "x**3", "string", "expression simplified", "x^3", "x^6"},
		{"The area?", "4*n**2", "string", "expression", "4n^2", "4n"},
		{"Find the numbers.", "8,13", "string", "expression", "13, 8", "8, 12"},
		{"Give the length and the width.", "13,8", "string", "text", "13, 8", "8, 13"},
		{"The point?", "(2,5)", "string", "expression", "(2, 5)", "(5, 2)"},
		{"The matrix?", `$$\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}$$`, "arithmetic", "expression", "[[1,2],[3,4]]", "[[1,3],[2,4]]"},
		{"The grid?", `[["1","2"],["3","4"]]`, "string", "expression", "[[1, 2], [3, 4]]", "[[1,3],[2,4]]"},
		{"How many adults and children?", "4a15c", "arithmetic", "text", "4a15c", "15a4c"},
		{"Is it?", "TRUE", "arithmetic", "text", "true", "RUTE"},
	} {
		t.Run(c.key, func(t *testing.T) {
			tr := newTree()
			tr.add("p", nil, asks(c.title, c.key, obj{"answerType": c.answerType}))
			q := tr.read(t).Course.Questions[0]
			equal(t, strings.TrimSpace(fmt.Sprint(q.Type, " ", q.Form)), c.want)
			equal(t, []bool{isRight(q.Item(), c.right), isRight(q.Item(), c.wrong), q.Uncounted}, []bool{true, false, false})
		})
	}
}

func TestAPromptStandsByItself(t *testing.T) {
	for want, step := range map[string]obj{
		`It costs \$5 or \$6.50, and 2\*3 \_\_\_.`:          asks(`It costs $5 or $$\$6.50$$, and 2*3 ___.`, "1"),
		"Is \\(x \\neq 10\\left(y\\right)\\)?\n\n1\\. Say.": asks(`Is $$x \neq \operatorname{10}\left(y\right)$$?\n1. Say.`, "1"),
		"\\[x+y=3\\]\n\n\\[x-y=1\\]":                        asks("$$x+y=3$$ $$x-y=1$$", "1"),
		`A {broken one, \<b> and [a]&#40;b)`:                asks("A $${broken$$ one, <b> and [a](b)", "1"),
		"Double 4.":                                         asks("Double @{n}.", "@{m}", obj{"variabilization": obj{"n": []int{4, 5}, "m": []int{8, 10}}}),

		"Sides?\n\nType the numbers with commas between them, the largest first.":           asks("Sides?", "5,4,3"),
		"Speeds?\n\nType your answer in this pattern, with a number for each #: `down = #`": asks("Speeds?", "down = -5"),
	} {
		tr := newTree()
		tr.add("p", nil, step)
		equal(t, tr.read(t).Course.Questions[0].Prompt.In(), want)
	}

	tr := newTree()
	tr.add(
		"p",
		obj{"title": "Apples", "body": "Count."},
		asks("Ann has 3 and buys 4. How many now?", "7"),
		asks("Double your previous answer.", "14"),
	)
	want := "**Apples**\n\nCount.\n\n> An earlier part of this problem asked:\n> \n> Ann has 3 and buys 4. How many now?\n\nDouble your previous answer."
	equal(t, tr.read(t).Course.Questions[1].Prompt.In(), want)
}

func TestAPathwayBecomesHintsStepsAndASolution(t *testing.T) {
	scaffold := obj{
		"id":           "pa-h2",
		"type":         "scaffold",
		"text":         "What is 3 times 4?",
		"hintAnswer":   []int{12},
		"dependencies": []string{"pa-h1", "absent"},
		"subHints":     []obj{{"id": "pa-h2", "text": "Count in threes."}},
	}
	pathway := []obj{
		scaffold,
		{"id": "pa-h1", "title": "Order", "text": "Multiply first.", "dependencies": []string{"pa-h2"}},
		{"id": "pa-h3", "text": "See ##gone.gif##"},
		{"id": "pa-h4", "text": "So it is $$12+5=17$$.", "dependencies": []int{0}},
	}
	tr := newTree()
	tr.add("p", nil, asks(`$$3\times4+5$$`, "17", obj{"pathway": pathway}))
	book := tr.read(t)
	q := book.Course.Questions[0]
	equal(t, q.Hints, []course.Text{course.Plain("**Order.** Multiply first.")})
	var steps []string
	for _, step := range q.Steps {
		steps = append(steps, fmt.Sprint(step.ID, " ", step.Type, " ", step.Prompt.In()))
	}
	equal(t, steps, []string{"h2 number What is 3 times 4?", "step3  Count in threes."})
	equal(t, q.Solution.In(), "So it is \\(12+5=17\\).\n\n**Answer:** 17")
	holds(t, book.Notes[0].Text, "pa-h3", "gone.gif")
}

func choose(key string, choices ...string) obj {
	return asks("Which?", key, obj{"problemType": "MultipleChoice", "choices": choices})
}

func TestOptionsAndFigures(t *testing.T) {
	tr := newTree()
	graphs := choose("B", "B", "A")
	graphs["stepBody"] = "##one.gif## ##two.gif"
	graphs["figureAlts"] = obj{"two.gif": "A rising line"}
	tr.add("p", nil, graphs, choose("$$2$$", "$$1$$", "$$2$$", "$$2$$"), choose("$$(2,0)$$", "$$(1,0)I(2,0)I(3,0)$$", "$$(2,0)$$"))
	tr.MapFS["content-pool/p/figures/one.gif"] = &fstest.MapFile{Data: []byte(png)}
	tr.MapFS["content-pool/p/figures/two.gif"] = &fstest.MapFile{Data: []byte(png)}
	book := tr.read(t)
	names := slices.Collect(maps.Keys(book.Files))
	if len(names) != 1 || filepath.Ext(names[0]) != ".png" {
		t.Fatalf("the files are %q, want one PNG", names)
	}
	questions := book.Course.Questions
	holds(t, questions[0].Prompt.In(), "**B**\n\n![B: A rising line](files/"+names[0]+")")
	equal(t, []any{questions[0].KeepOrder, questions[0].Options[1].ID}, []any{true, questions[0].Key.Options[0]})
	equal(t, []int{len(questions[1].Options), len(questions[2].Options)}, []int{2, 3})
}

func TestWhatCannotBeCarriedOverIsNamed(t *testing.T) {
	tr := newTree()
	tr.add("p", nil,
		asks("##absent.gif##", "1"),
		asks("##../../q/figures/x.gif##", "1"),
		asks("##page.gif##", "1"),
		asks("Draw it.", "1", obj{"problemType": "Sketch"}),
		choose("3", "1", "2"),
		asks("Double @{n}.", "1"),
		asks("", "1"),
		obj{"stepAnswer": "1"},
		asks("Simplify: $$x+x$$", "$$3x$$"),
	)
	tr.MapFS["content-pool/p/figures/page.gif"] = &fstest.MapFile{Data: []byte("<html>Not found</html>")}
	book := tr.read(t)
	causes := []string{
		"is missing",
		"outside",
		"is not a PNG",
		"Sketch",
		"not among",
		"no value",
		"asks nothing",
		"line 1: stepAnswer",
		"does not equal",
	}
	holds(t, book.Notes[len(causes)].Text, "2.1 Squares", "no question")
	for i, note := range book.Notes[:len(causes)] {
		holds(t, note.File+" "+note.Text, fmt.Sprintf("steps/p%c/", 'a'+i), causes[i])
	}
	equal(t, book.LeftOut(), len(causes)-1)
	equal(t, book.Course.Questions[0].Uncounted, true)
}

func TestALinkCannotLeadOutOfTheTree(t *testing.T) {
	tr := newTree()
	tr.add("p", nil, asks("##private.gif##", "1"))
	folder := t.TempDir()
	private := filepath.Join(folder, "private.png")
	if err := os.WriteFile(private, []byte(png), 0o600); err != nil {
		t.Fatal(err)
	}
	tr.MapFS["content-pool/p/figures/private.gif"] = &fstest.MapFile{Data: []byte(private), Mode: os.ModeSymlink}
	if err := os.CopyFS(filepath.Join(folder, "tree"), tr.MapFS); err != nil {
		t.Fatal(err)
	}
	root, err := os.OpenRoot(filepath.Join(folder, "tree"))
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	book, err := Read(root.FS(), Options{Book: "Sums", ID: "sums"})
	if err != nil {
		t.Fatal(err)
	}
	equal(t, []int{len(book.Files), book.LeftOut()}, []int{0, 1})
}

func FuzzAnyStepLeavesAValidCourse(f *testing.F) {
	f.Add(
		`Factor $$x^2-1$$\n##f.gif`,
		`$$(x-1)(x+1)$$`,
		`[{"id":"h","type":"scaffold","text":"$$1+1$$","hintAnswer":["2"],"dependencies":[0]}]`,
	)
	f.Add(
		"1. $5 [a](files/b.png) $$\\$$",
		"x=1, x=2",
		`[{"problemType":"MultipleChoice","type":"scaffold","text":"?","choices":["A","B"],"hintAnswer":["A"]}]`,
	)
	f.Fuzz(func(t *testing.T, text, key, pathway string) {
		tr := newTree()
		tr.add(
			"p",
			obj{"title": strings.ReplaceAll(key, "#", "")},
			asks(text, key, obj{"skills": []string{text}}),
			choose(key, key, text),
			asks("Sound?", "1"),
		)
		tr.MapFS["content-pool/p/steps/pa/tutoring/paDefaultPathway.json"].Data = []byte(pathway)
		tr.MapFS["content-pool/p/figures/f.gif"] = &fstest.MapFile{Data: []byte(png)}
		// Read loads the course that it makes, and fails if that is not valid.
		book := tr.read(t)
		if got := len(book.Course.Questions) + book.LeftOut(); got != 3 {
			t.Errorf("%d steps are accounted for", got)
		}
	})
}
