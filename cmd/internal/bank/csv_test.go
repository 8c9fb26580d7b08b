package bank

import (
	"archive/zip"
	"bytes"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/course"
)

func TestSheetsAsKept(t *testing.T) {
	t.Parallel()
	const typed = "question,answer\n"
	const lettered = "question,a,b,c,answer\n"
	const numbered = "question,option 1,option 2,option 3,answer\n"
	for _, c := range []struct {
		file      string
		questions int
		want      string // It is matched to the end, so a case that names no note has none.
	}{
		{typed + "A,.5\nB,3.00E+08\nC,\"1,250,000\"\nD,1 250\nE,2|-2", 5, "answer:0.5}…answer:300000000}…answer:1250000}…answer:1250}…answer:2}"},
		{typed + "A,007\nB,6/8\nC,1.2.3\nD,\"1,2,3\"\nE,e\nF,no", 6, "[007]…[6/8]…[1.2.3]…[1,2,3]…[e]…[no]}"},
		{typed + "A,1.23457E+11", 0, "rounded the answer…"},
		{typed + "A,WAHR\nB,FAUX\nC,ЛОЖЬ\nFrench for false,faux", 3, "answer:true…answer:false…answer:false…5 out…truth value or a word…"},
		{"question,answer,type\nA,faux,text\nB,Vrai,boolean", 2, "answer:[faux]…answer:true}"},
		{typed + "A,#NAME?\nB,#DIV/0!\nC,02-Jan\nD,Jan-50\nE,\\#DIV/0!\nF,#FF0000\nG,4 July", 3, "[#DIV/0!]…[#FF0000]…[4 July]…2 out…3 out…4 out…5 out…"},
		{lettered + "A,x,#WERT!,z,a\nB,x,03-Apr,z,a", 0, "2 out…has changed…3 out…has changed…"},
		{typed + "A,Rome|Roma|", 0, "ends in a bar…"},
		{lettered + `A,a || b,a && b,P(A|B),P(A|B)`, 1, "answer:c}"},
		{"question,option 0,option 1,option 2,answer\nA,Milan,Rome,Turin,1\nB,x,y,z,0", 2, "id:b,text:Rome…answer:b}…answer:a}"},
		{"question,option 1,option 3,answer\nA,x,y,3", 1, "id:c,text:y…answer:c}"},
		{"question,a,b,d,answer\nA,x,y,z,d", 1, "id:d,text:z…answer:d}"},
		{numbered + "A,x,y,z,1\nB,x,y,z,0\nC,x,y,z,c", 1, "answer:c}…2 out…line 3 has a 0…3 out…--keys-from 1"},
		{numbered + "A,x,y,z,1\nB,5,0,7,0\nC,,,,0", 3, "answer:a}…answer:b}…answer:0}"},
		{lettered + "A,2,3,4,\"1,3\"\nB,2,3,4,\"a,3\"", 1, "answer:[a,c]}…3 out…"},
		{lettered + "A,2,3,4,\"2,4\"\nB,2,3,4,2", 2, "answer:[a,c]}…answer:a}"},
		{lettered + "A,x,y,z,1\nB,2,3,4,2", 1, "3 out…or its number as in line 2…"},
		{typed + "A,x\nB,y\nquestion,a,b,answer,category\nC,x,y,b,Cat", 3, "indicators:[cat]…answer:b}"},
		{lettered + "Which is a noun?,text,key,stem,a\nB,x,y,z,b", 2, "answer:a}…answer:b}"},
		{"questiontext,A,B,C,Answer 1,Answer 2\nA,x,y,z,C,\nB,x,y,z,A,B", 2, "answer:c}…answer:[a,b]}"},
	} {
		b := read(t, c.file)
		pattern := regexp.MustCompile("(?s)" + strings.ReplaceAll(regexp.QuoteMeta(c.want), "…", ".*") + "\n$")
		if len(b.Questions) != c.questions || !pattern.MatchString(shown(b)) {
			t.Errorf("%s\ngave\n%swant %d questions and %s", c.file, shown(b), c.questions, c.want)
		}
	}
}

func TestKeysCountAsTheAuthorSays(t *testing.T) {
	t.Parallel()
	b, err := Read(strings.NewReader("question,options,answer\nA,x|y|z,1\nB,1|0|2,0"), Options{KeysFrom: new(0)})
	if err != nil || len(b.Notes) > 0 || b.Questions[0].Key.Options[0] != "b" || b.Questions[1].Key.Options[0] != "a" {
		t.Errorf("got %v:\n%s", err, shown(b))
	}
}

func TestASheetIsToldWhatItLacks(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"item,answer\nSum?,4":                  `no header row with the column "question text";`,
		"Frage;Lösung\nSumme?;4":               `"question text" and "answer"`,
		"question,answer 1,answer 2\nSum?,4,5": `no column "correct"`,
		"question,answer\n":                    "no questions below the header",
	} {
		if _, err := Read(strings.NewReader(file), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", file, err, want)
		}
	}
}

func TestBars(t *testing.T) {
	t.Parallel()
	for _, whole := range []string{
		"a || b", "|x|", "P(A|B)", "Think of |x| as a distance", "P(f(x)|y)", "{x | x > 0}", "|", "2|x|", "y=|x|+1", "Is |a| |b| big?",
	} {
		if got := splitList(whole); !slices.Equal(got, []string{whole}) {
			t.Errorf("%q is cut into %q", whole, got)
		}
	}
	for cell, want := range map[string][]string{
		"Rome|Roma":        {"Rome", "Roma"},
		"a | b | c\nd":     {"a", "b", "c", "d"},
		`ls \| wc|wc`:      {"ls | wc", "wc"},
		"P(A|B)|P(B|A)":    {"P(A|B)", "P(B|A)"},
		"|x| | abs(x)":     {"|x|", "abs(x)"},
		"(0,1]|[0,1)":      {"(0,1]", "[0,1)"},
		"+|-|*":            {"+", "-", "*"},
		"New York|NY|-":    {"New York", "NY", "-"},
		"x = 1|x = 2|-1":   {"x = 1", "x = 2", "-1"},
		"a) one|b) :(|two": {"a) one", "b) :(", "two"},
	} {
		if got := splitList(cell); !slices.Equal(got, want) {
			t.Errorf("%q is cut into %q, want %q", cell, got, want)
		}
	}
}

func TestASecondImportKeepsIDs(t *testing.T) {
	t.Parallel()
	const first = "::Sum::2+2? {#4}\n\n::Sum::3+3? {#6}\n\n"
	const picks = "::Pick::Which? {=a ~b}\n\n::Pick::Which? {=c ~d}\n\n"
	for _, c := range []struct{ before, after, want string }{
		{first, first, "sum sum-2"},
		{first, "::Sum::1+1? {#2}\n\n" + first, "sum-3 sum sum-2"},
		{first, "::Sum::3+3? {#7}", "sum-2"},
		{first, "::Add::3+3? {#6}\n\n::Sum::What is 2+2? {#4}", "sum-2 sum"},
		{first, "::Sum::5+5? {#10}\n\n::Sum::6+6? {#12}", "sum-3 sum-4"},
		{first, "// [id:mine]\n::Sum::2+2? {#4}", "mine"},
		{picks, "::Pick::Which? {=d ~c}\n\n::Pick::Which? {=a ~e}", "pick-2 pick"},
		{"id,question,answer\nx,A,1\ny,B,2", "id,question,answer\nx,B,2\ny,A,1", "x y"},
		{"id,question,answer\nx,A,1\nx,B,2", "id,question,answer\nx,C,3\nx,A,1\nx,B,2", "x-3 x x-2"},
	} {
		earlier := ReadImport(bytes.NewReader(read(t, c.before).Starter("c", "C", "en").Bundle()))
		b, err := Read(strings.NewReader(c.after), Options{Earlier: earlier})
		if err != nil {
			t.Fatal(err)
		}
		if got := idsOf(b.Questions); got != c.want {
			t.Errorf("after %q, %q has the ids %s, want %s", c.before, c.after, got, c.want)
		}
	}
}

func idsOf(questions []course.Question) string {
	ids := make([]string, len(questions))
	for i, q := range questions {
		ids[i] = q.ID
	}
	return strings.Join(ids, " ")
}

func TestAModelAnswerMakesAnOpenQuestion(t *testing.T) {
	t.Parallel()
	for key, want := range map[string]course.QuestionType{
		"It keeps the cell in shape.":           course.Open,
		"because warm air rises above cold air": course.Open,
		"def f(x):\n    return x":               course.Open,
		"x = 1\nprint(x)":                       course.Open,
		"SELECT name FROM pets":                 course.Open,
		"The United States of America":          course.ShortText,
		"Rome\nRoma":                            course.ShortText,
		"x = 1\nx=1":                            course.ShortText,
		"len(x)":                                course.ShortText,
	} {
		if b := read(t, "question,answer\nQ,\""+key+"\""); len(b.Questions) != 1 || b.Questions[0].Type != want {
			t.Errorf("%q gave\n%swant %s", key, shown(b), want)
		}
	}
}

func TestTheAuthorNamesTheColumns(t *testing.T) {
	t.Parallel()
	const file = "Frage;Eins;Zwei;Text;Name\nIst {} leer?;ja;nein;ja;x\nUnd {1}?;ja;nein;nein;y"
	if _, err := Read(strings.NewReader(file), Options{}); err == nil || !strings.Contains(err.Error(), "--column") {
		t.Errorf("with no names, got %v", err)
	}
	headings := map[string]string{"question": "Frage", "a": "Eins", "b": "Zwei", "answer": "Text"}
	b, err := Read(strings.NewReader(file), Options{Columns: headings})
	if err != nil || len(b.Notes) > 0 || b.Questions[1].Key.Options[0] != "b" {
		t.Fatalf("got %v", err)
	}
	for name, want := range map[string]string{"colour": "--column takes one of", "c": `no column "Drei"`} {
		wrong := maps.Clone(headings)
		wrong[name] = "Drei"
		if _, err := Read(strings.NewReader(file), Options{Columns: wrong}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s=Drei gave %v, want %s", name, err, want)
		}
	}
}

func TestQTIIsNamed(t *testing.T) {
	t.Parallel()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	if _, err := archive.Create("imsmanifest.xml"); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	for _, file := range []string{packed.String(), "<?xml version=\"1.0\"?>\n<questestinterop></questestinterop>"} {
		if _, err := Read(strings.NewReader(file), Options{}); !errors.Is(err, errQTI) {
			t.Errorf("got %v", err)
		}
	}
}
