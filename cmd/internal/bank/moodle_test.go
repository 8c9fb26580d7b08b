package bank

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
	"stepwell/domain/variant"
)

func quiz(questions ...string) string {
	return "<quiz>\n" + strings.Join(questions, "\n") + "\n</quiz>"
}

// asked writes a question named N. Files may follow its text.
func asked(kind, text, files, inner string) string {
	const format = `<question type="%s"><name><text>N</text></name>` +
		`<questiontext format="html"><text><![CDATA[%s]]></text>%s</questiontext>%s</question>`
	return fmt.Sprintf(format, kind, text, files, inner)
}

func answered(fraction int, text, inner string) string {
	return fmt.Sprintf(`<answer fraction="%d"><text><![CDATA[%s]]></text>%s</answer>`, fraction, text, inner)
}

func statement(text string) string { return asked("truefalse", text, "", answered(100, "true", "")) }

func clozed(text string) string { return quiz(asked("cloze", text, "", "")) }

// calculated writes a question with a variable for each of some lists such as "a 1 2 3".
func calculated(kind, text, answers string, lists ...string) string {
	var sets strings.Builder
	for _, list := range lists {
		fields := strings.Fields(list)
		fmt.Fprintf(&sets, "<dataset_definition><name><text>%s</text></name><dataset_items>", fields[0])
		for i, value := range fields[1:] {
			fmt.Fprintf(&sets, "<dataset_item><number>%d</number><value>%s</value></dataset_item>", i+1, value)
		}
		sets.WriteString("</dataset_items></dataset_definition>")
	}
	return quiz(asked(kind, text, "", answers+"<dataset_definitions>"+sets.String()+"</dataset_definitions>"))
}

func picture(name string) string {
	var content bytes.Buffer
	_ = png.Encode(&content, image.NewGray(image.Rect(0, 0, 200, 100)))
	return fmt.Sprintf(`<file name="%s" path="/">%s</file>`, name, base64.StdEncoding.EncodeToString(content.Bytes()))
}

const (
	onePercent = "<tolerance>0.01</tolerance><tolerancetype>1</tolerancetype>"
	lost       = `<img src="@@PLUGINFILE@@/lost.png">`
	newTopic   = `<question type="category"><category><text>Next</text></category></question>`
)

var moodleExamples = []example{
	{clozed(`Rome is in {2:MC:Spain#No~=Italy#Yes}, {:NM:=21:1~%50%30} m above the {1:SAC:=Med*~*#Think of a sea.}.`), 1,
		`prompt:Rome is in [[1]], [[2]] m above the [[3]].…weight:2…keepOrder:true…tolerance:1…score:0.5…Think of a sea.`},
	{clozed(`{1:MRS:=a~=b~c} {1:MCS:=&#233;\}~=~x\#y}`), 1, "type:multi…weight:0.5…weight:-0.5…text:é}…text:=…text:x#y"},
	{clozed(`<pre>if a {1:SA:=&lt;} b:</pre>`), 1, "```\\nif a [[1]] b:…answer:[<]"},
	{clozed(`\(x = {1:NM:=2}\) and \(\frac{ {1:NM:=1} }{2}\)`), 1, `\\(x = \\) [[1]] and \\(\\frac{ {\\boxed{\\#2}} }{2}\\) [[2]]`},
	{clozed(`{1:REGEXP:=a.*}`), 0, `2 out…no type of gap like "REGEXP"`},
	{clozed(`{1:SA:=a {1:SA:=b}`), 0, "gap 1 is never closed"},
	{clozed(`{1:MC:=\(\frac{1}{2}\)~1}`), 0, "ends within a formula"},
	{clozed(`{mlang en}One {1:NM:=1}{mlang}{mlang de}Eins {1:NM:=1}{mlang}`), 0, "not in each of its languages"},
	{"Rome is in {=Italy ~Spain} and has {#7} hills.", 1, "type:parts…prompt:Rome is in [[1]] and has [[2]] hills.…answer:7"},
	{"::c::A {1:SA:=x\\#y}\nand {1:MC:=b~c}.", 1, `prompt:A [[1]]  \nand [[2]].…answer:[x#y]`},
	{"Sort {>0 ALL VERTICAL\none\ntwo\nthree\n}", 1, "type:order…answer:[one,two,three]"},
	{`Is $\nu = \frac{1}{2}$? {=\(x = \{1\}^{2}\) ~$y=2$}`, 1, `prompt:Is $\\nu = \\frac{1}{2}$?…text:\\(x = \\{1\\}^{2}\\)…text:$y=2$`},
	{`Is \\(\\frac\{1\}\{2\} \= x\\) or $\nu$? {T}`, 1, `prompt:Is \\(\\frac{1}{2} = x\\) or $\\nu$?`},
	{`Which? {=$a ~$b ~5$ ~6$}`, 1, "text:$a…text:$b…text:5$…text:6$"},
	{`Solve \(1 + 1 = {#2}\)`, 1, "type:number"},
	{"::Case::Ann is ill.\n\nIs she? {T}", 1, `prompt:Ann is ill.\n\nIs she?`},

	{quiz(asked("gapselect", "[[2]] then [[3]]", "", `<selectoption><text>a</text><group>1</group></selectoption>`+
		`<selectoption><text>b</text><group>1</group></selectoption><selectoption><text>c</text><group>2</group></selectoption>`+
		`<selectoption><text>d</text><group>2</group></selectoption>`)), 1, "prompt:[[1]] then [[2]]…text:a…text:b}]…text:c…text:d}]"},
	{quiz(asked("ddwtos", "[[3]]", "", `<dragbox><text>a</text></dragbox>`)), 0, "[[3]] names none of its 1 words"},
	{quiz(asked("gapfill", "A [cat|kitten] sat", "", "<answerdisplay>gapfill</answerdisplay>")), 1, "A [[1]] sat…answer:[cat,kitten]"},
	{quiz(asked("ordering", "Sort", "", answered(1, "x", "")+answered(2, "y", ""))), 1, "type:order…answer:[x,y]"},
	{quiz(asked("mtf", "Which?", "", `<row number="1"><optiontext><text>Ice is cold.</text></optiontext></row>`+
		`<column number="1"><responsetext><text>No</text></responsetext></column><column number="2"><responsetext><text>Yes</text>`+
		`</responsetext></column><weight rownumber="1" columnnumber="2"><value>1.000</value></weight>`)), 1, "Ice is cold.…answer:b"},
	{quiz(asked("ddimageortext", "Label it", "", picture("map.png")+`<drag><no>1</no><text>Rome</text></drag><drag><no>2</no>`+
		picture("x.png")+`</drag><drop><choice>1</choice><xleft>5</xleft><ytop>5</ytop></drop>`)), 1,
		`prompt:Label it\n\n![picture](files/…text:Rome…text:![picture](files/`},
	{quiz(asked("stack", "Q", "", ""), asked("coderunner", "Q", "", "")), 0, "2 out…STACK…3 out…CodeRunner"},

	{
		quiz(
			asked(
				"multichoice",
				"Q",
				"",
				answered(100, "O(&radic;n)", "")+answered(0, "<pre>1\n2</pre>", "")+answered(0, "<pre>1 2</pre>", ""),
			),
		),
		1,
		"text:O(√n)…text:```\\n1\\n2\\n```…text:```\\n1 2\\n```…keepOrder:true",
	},
	{quiz(asked("multichoice", "Q", "", answered(100, `<font color="red">a</font>`, "")+answered(0, "a", ""))), 0, `both read "a"`},
	{quiz(asked("multichoice", "Q", "", answered(0, "", "")+answered(100, "a", "")+answered(0, "b", ""))), 1, "an empty option is dropped"},
	{quiz(asked("numerical", "Q", "", answered(100, "2", "")+`<units><unit><unit_name>cm</unit_name><multiplier>100</multiplier></unit>`+
		`<unit><unit_name>m</unit_name><multiplier>1</multiplier></unit><unit><unit_name>ell</unit_name><multiplier>2</multiplier></unit>`+
		`</units>`)), 1, "unit:m…\n2 note \"N\": \"2 ell\" is not taken for 1 m"},
	{quiz(asked("matching", "Q", "", `<subquestion><text>{mlang en}dog{mlang}{mlang es}perro{mlang}</text><answer><text>1</text></answer>`+
		`</subquestion><subquestion><text>b</text><answer><text>2</text></answer></subquestion>`)), 1, "type:parts…prompt:{en:dog,es:perro}"},

	{quiz(asked("description", "A case.", "", ""), statement("One?"), statement("Two?"), newTopic, statement("Three?")), 3,
		`prompt:A case.\n\nOne?…prompt:A case.\n\nTwo?…prompt:Three?…2 note…each of the 2 questions`},
	{quiz(asked("description", lost, "", ""), statement("One?")), 0, `2 out…"lost.png"…3 out…the description at line 2`},
	{quiz(statement("One?"), asked("description", "Bye.", "", "")), 1, "3 out…no question of its category follows"},
	{quiz(statement(lost)), 0, `2 out…"lost.png" is neither in the bank`},
	{quiz(asked("truefalse", "Q", "", answered(100, "true", "")+"<hint><text><![CDATA["+lost+"]]></text></hint>")), 1, "a hint is dropped"},
	{quiz(asked("essay", "Q", "", "<graderinfo><text><![CDATA[<p>Says why.</p>"+lost+"]]></text></graderinfo>")), 1, "answer:Says why."},

	{calculated("calculated", `{a} by {b}, \(\frac{{a}}{{c}}\)`, answered(100, "{a}*{b}", onePercent), "a 2 3", "b 1.5 4"), 1,
		`prompt:{{a}} by {{b}}, \\(\\frac{{{a}}}{ {c}}\\)…relativeTolerance:0.01…a:{values:[2,3]}…together:true…answer:a*b`},
	{calculated("calculatedsimple", "Root of {={x}/3}", answered(100, "sqrt({x})", onePercent), "x 4 -1 2"), 1,
		"Root of {{value}}…answer:{values:[2,1.41421356237]}…value:{values:[1.33333333333,0.666666666667]}…answer:answer"},
	{calculated("calculatedmulti", "Twice {x}", answered(100, "{={x}*2}", "")+answered(0, "{={x}*{x}}", ""), "x 2 3 4"), 1,
		"text:{{x*2}}…x:{values:[3,4]}…1 of its 3 sets of values are dropped"},
	{calculated("calculated", "{n} atoms", answered(100, "{n}*2", onePercent), "n 6e23 7e23"), 1,
		"prompt:6E+23 atoms…answer:1200000000000000000000000…no longer vary"},
	{calculated("calculated", "Q", answered(100, "{x}^2", ""), "x 2 3"), 0, "write pow(a, b)"},
	{calculated("calculated", "Q", answered(100, "{x}", ""), "x"), 0, `no set of values for "x"`},
}

type example struct {
	file      string
	questions int
	want      string // Pieces of what is shown, in order, with "…" between them.
}

func (e example) check(t *testing.T) {
	t.Helper()
	b := read(t, e.file)
	pattern := regexp.MustCompile("(?s)" + strings.ReplaceAll(regexp.QuoteMeta(e.want), "…", ".*"))
	if len(b.Questions) != e.questions || !pattern.MatchString(shown(b)) {
		t.Errorf("%s\ngave\n%swant %d questions and %s", e.file, shown(b), e.questions, e.want)
	}
	checkKeys(t, b)
}

// checkKeys loads a bank as a course, and answers each variant of each closed question with its key.
func checkKeys(t *testing.T, b *Bank) {
	t.Helper()
	if len(b.Questions) == 0 {
		return
	}
	source, err := coursefile.Load(b.Starter("c", "C", "en").Bundle())
	if err != nil {
		t.Fatalf("%v\n%s", err, shown(b))
	}
	for _, q := range source.Questions {
		variants := []*course.Question{&q}
		if q.IsTemplate() {
			variants = nil
			for n := range q.Variants {
				variants = append(variants, variant.Of(&q, variant.Choose(&q, 1, n)))
			}
		}
		for _, v := range variants {
			result, err := answer.Mark(v.Item(), encode.JSON(keyOf(v.Item())), "en")
			isMarkedByRule := v.Type != course.Open && v.Type != course.Code
			if isMarkedByRule && (err != nil || result.Score != 1) {
				t.Errorf("the key of %s earns %v (%v)", q.ID, result.Score, err)
			}
		}
	}
}

func keyOf(item course.Item) any {
	switch item.Type { //nolint:exhaustive // The other keys are answered as they are written.
	case course.ShortText:
		return item.Key.Texts[0]
	case course.Parts:
		keys := map[string]any{}
		for _, part := range item.Parts {
			keys[part.ID] = keyOf(part.Item())
		}
		return keys
	default:
		return answer.WrittenKey(item)
	}
}

func TestFilesAreSharedAndOnlyOfQuestionsThatStay(t *testing.T) {
	t.Parallel()
	with := func(name, inner string) string {
		return asked("truefalse", `<img src="@@PLUGINFILE@@/`+name+`">`, picture(name), inner)
	}
	key := answered(100, "true", "")
	if b := read(t, quiz(with("a.png", key), with("b.png", key))); len(b.Questions) != 2 || len(b.Files) != 1 {
		t.Errorf("two equal pictures gave %d files:\n%s", len(b.Files), shown(b))
	}
	if b := read(t, quiz(with("a.png", key+"<hidden>1</hidden>"))); len(b.Files) != 0 {
		t.Error("a question that was left out has left a file")
	}
	b, err := Read(strings.NewReader(quiz(with("a.png", key))), Options{})
	if err != nil || len(b.Questions) != 0 || !strings.Contains(shown(b), "--out FOLDER") {
		t.Errorf("with nowhere to keep a file: %v\n%s", err, shown(b))
	}
}

func TestNamesakesKeepTheirNumbers(t *testing.T) {
	t.Parallel()
	file := quiz(asked("cloze", "{1:NM:=1}", "", ""), statement("One?"), statement(lost), statement("Three?"))
	if got := idsOf(read(t, file).Questions); got != "n-4 n n-3" {
		t.Errorf("the ids are %s, want n-4 n n-3", got)
	}
}

func TestIDsOutlastAChangeOfLayout(t *testing.T) {
	t.Parallel()
	earlier := []course.Question{
		{Metadata: course.Metadata{ID: "n-7"}, Content: course.Content{Prompt: course.Plain(`Is \\(a\_1\\) odd?`)}},
		{Metadata: course.Metadata{ID: "n-8"}, Content: course.Content{Prompt: course.Plain(`Is \\(a\_2\\) odd?`)}},
	}
	file := quiz(asked("description", "A case.", "", ""), statement(`Is \(a_2\) odd?`), statement(`Is \(a_1\) odd?`))
	b, err := Read(strings.NewReader(file), Options{Earlier: earlier})
	if err != nil || idsOf(b.Questions) != "n-8 n-7" || !b.Resembles(earlier) {
		t.Errorf("got %v:\n%s", err, shown(b))
	}
}

func FuzzCloze(f *testing.F) {
	f.Add(`a {2:MC:x#No~=y} {:NM:=21:1~%50%30} \( {1:SA:=b*} \) {1:MR:=a~=b~c}`)
	f.Fuzz(func(t *testing.T, text string) { checkStarter(t, clozed(text), xmlFormat) })
}

func FuzzCalculated(f *testing.F) {
	f.Add(`{a} and {={a}/{b}} \({{a}}\)`, "sqrt({a})*{b}", "1.5")
	f.Fuzz(func(t *testing.T, text, formula, value string) {
		checkStarter(t, calculated("calculated", text, answered(100, formula, onePercent), "a 2 3 "+value, "b 4 0 1"), xmlFormat)
	})
}
