package bank

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"stepwell/domain/answer"
	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
)

func read(tb testing.TB, file string) *Bank {
	tb.Helper()
	b, err := Read(strings.NewReader(file), Options{KeepFiles: true})
	if err != nil {
		tb.Fatal(err)
	}
	return b
}

// shown is a bank as JSON without its quotes, and then its notes.
func shown(b *Bank) string {
	var out strings.Builder
	for _, q := range b.Questions {
		fmt.Fprintln(&out, strings.ReplaceAll(string(encode.JSON(coursefile.Written(q))), `"`, ""))
	}
	for _, note := range b.Notes {
		fmt.Fprintf(&out, "%d %s %s\n", note.Line, map[bool]string{true: "out", false: "note"}[note.LeftOut], note.Text)
	}
	return out.String()
}

func moodle(kind, inner string) string {
	return "<?xml version=\"1.0\"?>\n<quiz>\n<question type=\"" + kind + "\"><name><text>N</text></name>" +
		"<questiontext format=\"html\"><text><![CDATA[<p>Q?</p>]]></text></questiontext>" + inner + "</question></quiz>"
}

var examples = []example{
	{`::sum::Is 3+4\=8 right? {F}`, 1, "id:sum,type:boolean…prompt:Is 3+4=8 right?,answer:false"},
	{`Sky? {T#no#yes####Blue.}`, 1, `feedback:no,explanation:yes\n\nBlue.,answer:true`},
	{`Zero? {#0}`, 1, "answer:0"},
	{`Zero? {0}`, 1, "answer:[0]"},
	{`Range? {#0.1..0.4}`, 1, "tolerance:0.15,answer:0.25"},
	{`Pi? {#3,14}`, 1, "answer:3.14"},
	{`Many? {#1,000}`, 0, `1 out…"1,000" can be read in two ways`},
	{`Five? {#five}`, 0, `1 out…"five" is not a number`},
	{`Rome is in {=Italy ~Spain}, still.`, 1, "prompt:Rome is in _____, still."},
	{`Ok? {T}";`, 1, `prompt:Ok?,…1 note…after the closing brace`},
	{`Ok? {true}`, 1, "type:text…write it in capitals"},
	{"$CATEGORY: $course$/top/Maths/Sums//Takes\nOne? {T}\nTwo? {F}\n::3::Three? {T}", 3, "indicators:[sums-takes]…3 note…no blank line"},
	{"One? {\n=a\n\n~b\n}\n\n::Two::\n\nTwo?\n\n{T}", 2, "type:choice…id:two"},
	{"One? {=a ~b\n\nTwo? {T}", 1, "prompt:Two?…1 out…never closed"},
	{"My quiz\n\nOne? {T}", 1, `1 out "My quiz"…description`},
	{"a {=1} and {2}", 0, "1 out…one pair of braces"},
	{"// [id:geo-1] [tag:x]\nOne? {T}", 1, "id:geo-1,…tags are dropped"},
	{"Sum? {=2 ~1+1=3}", 1, `each of 2 options earns full marks`},
	{`[html]<table><tr><td colspan\="99999999">a</td><td>b</td></tr></table>{T}`, 0, "may span at most"},
	{"Many? {" + strings.Repeat("=a ", 200) + "}", 0, "at most 50 answers"},
	{"None? {~a ~b}", 0, "no option is right"},
	{"Pairs {=a -> 1 =a -> 2}", 0, `"a" is on the left twice`},
	{"Pairs {=a -> 1 =b -> 2 = -> 3}", 1, "distractors:[3],answer:{a:1,b:2}"},
	{"[html]Pairs {=__init__ -> a*b*c =<i>b</i> -> 1.}", 1, "answer:{__init__:a*b*c,b:1.}"},
	{`Is \(a \neq b\)? {T}`, 1, `prompt:Is \\(a \\neq b\\)?`},
	{"Is 2*3*4 big?\n# really {T}", 1, `prompt:Is 2\\*3\\*4 big?  \n\\# really`},
	{"What does <b> do? {=<br> ~<p></p>}", 1, "prompt:What does <b> do?…text:<br>…text:<p></p>"},
	{
		`[html]<b>x</b><sup>2</sup> <a href\="javascript\:go()">go</a><script>go()</script> {T}`, 1,
		`prompt:**x**² go,answer…<script> is dropped…link to "javascript:go()" is dropped`,
	},

	{"Pick\nA. x\nB. y\nANSWER: C", 0, "4 out…there is no option C"},
	{"U.S. capital?\na) NY\nb) DC\nanswer: b", 1, "prompt:U.S. capital?…answer:b"},
	{"A. Lincoln was?\nA) first\nB) 16th\nANSWER: B\nLast\nA) x\nB) y", 1, "prompt:A. Lincoln was?…5 out…before the file ends"},
	{"Even?\nA) 2\nB) 3\nC) 4\nANSWER: A, C", 1, "type:multi…answer:[a,c]"},
	{"Pick\nA) x\nB) y\nANSWER: Berlin", 0, "must be an option's letter"},
	{"Pick\nA) x\nB) y\nC) All of the above\nANSWER: C", 1, "keepOrder:true"},

	{moodle("truefalse", `<answer fraction="0"><text>true</text><feedback><text>No.</text></feedback></answer>`+
		`<answer fraction="100"><text>false</text></answer>`), 1, "prompt:Q?,feedback:No.,answer:false"},
	{moodle("multichoice", `<single>false</single><shuffleanswers>0</shuffleanswers><hint><text>Think.</text></hint>`+
		`<answer fraction="100"><text>a</text></answer><answer fraction="-50"><text>b</text></answer>`), 1,
		"type:multi…weight:1…weight:-0.5…keepOrder:true,hints:[Think.]"},
	{moodle("shortanswer", `<usecase>1</usecase><answer fraction="100"><text>Na*</text></answer>`), 1, "caseSensitive:true,wildcards:true"},
	{moodle("numerical", `<answer fraction="100"><text>9.8</text><tolerance>0.1</tolerance></answer><defaultgrade>2</defaultgrade>`+
		`<units><unit><unit_name>m</unit_name></unit></units>`), 1, "unit:m…answer:9.8…3 note…2 points"},
	{moodle("matching", `<subquestion format="html"><text><![CDATA[<p>a&amp;b</p>]]></text><answer><text>1</text></answer></subquestion>`+
		`<subquestion><text>c</text><answer><text>2</text></answer></subquestion>`), 1, "answer:{a&b:1,c:2}"},
	{moodle("essay", `<graderinfo format="html"><text>Says <b>why</b>.</text></graderinfo>`), 1, "answer:Says **why**."},
	{moodle("cloze", ""), 0, `3 out "N"…has no gap`},

	{
		"My bank\n\nQuestion;A;B;C;Correct;Points\nSum?;4;1;2;C;1\nBoth?;x;y;z;a, c;1",
		2,
		`answer:c…answer:[a,c]…3 note…"Points" is not read`,
	},
	{"question,option 1,option 2,answer\nSum?,2,1,1\nWord?,x,y,Y", 1, "answer:b…2 out…may mean option a or option b"},
	{"question,answer,topic\nA?,x,C\nB?,x,c.\nC?,x,C++", 3, "indicators:[c]…indicators:[c]…indicators:[c-2]"},
	{"question,correct answer,wrong 1\nSum?,4,5", 1, "type:choice…text:4…text:5"},
	{
		"question,answer,tolerance,topic,difficulty\nPi?,\"3,14\",1%,Maths,Hard\nBond?,007\nSky?,TRUE\nP,a -> 1|b -> 2\nNone?,\n\"Open,x",
		4,
		"indicators:[maths],difficulty:0.8…tolerance:0.0314,answer:3.14…answer:[007]…answer:true…{a:1,b:2}…6 out…no answer…7 out…quote",
	},
}

func TestExamples(t *testing.T) {
	t.Parallel()
	for _, e := range slices.Concat(examples, moodleExamples, codeExamples) {
		e.check(t)
	}
}

func TestMarksAreMoodles(t *testing.T) {
	t.Parallel()
	for file, scores := range map[string]map[string]float64{
		`Best? {=Frog =toad* =%50%Cat =5\*3 =%0%*#No}`: {"frog": 1, "toads": 1, "cat": 0.5, "dog": 0, "5*3": 1, "5x3": 0},
		`When? {#=1822:0 =%50%1822:2}`:                 {"1822": 1, "1824": 0.5, "1825": 0},
		`Near? {#=10:1 =%25%20}`:                       {"11": 1, "20": 0.25, "21": 0},
	} {
		q := read(t, file).Questions[0]
		for typed, want := range scores {
			if got, err := answer.Mark(q.Item(), encode.JSON(typed), "en"); err != nil || got.Score != want {
				t.Errorf("%s: %q earns %v (%v), want %v", file, typed, got.Score, err, want)
			}
		}
	}
}

func TestAnyWayOfSavingReadsAlike(t *testing.T) {
	t.Parallel()
	for _, e := range examples {
		want := shown(read(t, e.file))
		utf16, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(e.file)
		for _, saved := range []string{utf16, "\uFEFF" + strings.ReplaceAll(e.file, "\n", "\r\n"), strings.ReplaceAll(e.file, "\n", "\r")} {
			if got := shown(read(t, saved)); got != want {
				t.Errorf("%q gave\n%swant\n%s", saved, got, want)
			}
		}
	}
}

func TestOldEncodingsAreNeverGuessed(t *testing.T) {
	t.Parallel()
	file, _ := charmap.Windows1251.NewEncoder().String("\nДа? {T}")
	if _, err := Read(strings.NewReader(file), Options{}); err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("got %v, want a refusal of line 2", err)
	}
	if b, err := Read(strings.NewReader(file), Options{Encoding: "cp1251"}); err != nil || !strings.Contains(shown(b), "Да?") {
		t.Errorf("with its encoding stated: %v", err)
	}
}

func generated(questions int) string {
	var file strings.Builder
	for n := range questions {
		fmt.Fprintf(&file, "$CATEGORY: unit %d\n::q::[html]<p>What is %d + 1?</p>{=%d#Yes. ~%d ~%d ~none}\n\n", n/100, n, n+1, n, n+2)
	}
	return file.String()
}

func TestOptionIDsDoNotTellTheKey(t *testing.T) {
	t.Parallel()
	keys := map[string]int{}
	for _, q := range read(t, generated(400)).Questions {
		keys[q.Key.Options[0]]++
	}
	for _, id := range []string{"a", "b", "c", "d"} {
		if keys[id] < 70 {
			t.Errorf("the keys are %v, want about 100 of each", keys)
		}
	}
}

func TestTooManyQuestionsAreRefused(t *testing.T) {
	t.Parallel()
	file := strings.Repeat("Ok? {T}\n\n", questionsMax)
	if got := len(read(t, file).Questions); got != questionsMax {
		t.Errorf("a file at the limit gave %d questions", got)
	}
	if _, err := Read(strings.NewReader(file+"Ok? {T}"), Options{}); err == nil {
		t.Errorf("one past the limit gave %v", err)
	}
}

func fuzz(f *testing.F, format Format) {
	f.Helper()
	for _, e := range slices.Concat(examples, moodleExamples, codeExamples) {
		f.Add(e.file)
	}
	f.Fuzz(func(t *testing.T, file string) { checkStarter(t, file, format) })
}

// checkStarter fails unless whatever is made of a file is a valid course.
func checkStarter(t *testing.T, file string, format Format) {
	t.Helper()
	b, err := Read(strings.NewReader(file), Options{Format: format, KeepFiles: true})
	if err != nil || len(b.Questions) == 0 {
		return
	}
	bundle := b.Starter("fuzz", "Fuzz", "en").Bundle()
	if _, err := coursefile.Load(bundle); err != nil || !json.Valid(bundle) {
		t.Fatalf("the starter course is refused: %v\n%s", err, bundle)
	}
}

func FuzzGIFT(f *testing.F)     { fuzz(f, giftFormat) }
func FuzzAiken(f *testing.F)    { fuzz(f, aikenFormat) }
func FuzzXML(f *testing.F)      { fuzz(f, xmlFormat) }
func FuzzCSV(f *testing.F)      { fuzz(f, csvFormat) }
func FuzzDetected(f *testing.F) { fuzz(f, "") }

func BenchmarkRead(b *testing.B) {
	for _, size := range []int{500, 5000} {
		file := generated(size)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				read(b, file)
			}
		})
	}
}
