package answer_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/encode"
)

func textQuestion(key string) *course.Question {
	return question(course.ShortText, course.Key{Texts: []string{key}})
}

func typedOutcome(q *course.Question, typed string) string {
	return outcome(q, string(encode.JSON(typed)), "en")
}

func TestMarksAndSpacesThatMakeNoDifference(t *testing.T) {
	t.Parallel()
	for _, pair := range [][2]string{
		{"The cat sleeps.", "The cat sleeps"}, {"It was 1945.", "it was 1945"}, {"C++.", "C++"}, {"5!.", "5!"},
		{"猫がいます。", "猫がいます"}, {"यह घर है।", "यह घर है"}, {"दिल्ली ।", "दिल्ली"}, {"दिल्ली|", "दिल्ली"},
		{"یہ گھر ہے۔", "یہ گھر ہے"}, {"ሰላም።", "ሰላም"}, {"Բարև։", "Բարև"}, {"ឆ្មា។", "ឆ្មា"}, {"བོད།", "བོད"}, {"ကြောင်။", "ကြောင်"},
		{"¡Hola!", "hola"}, {"¿Cómo te llamas?", "Cómo te llamas"}, {"Hola, ¿qué tal?", "Hola, qué tal"},
		{"¡Tengo 5!", "Tengo 5"}, {"Ça va ?", "ça va"}, {"Really?!", "really"}, {"好！", "好"}, {"ما اسمك؟", "ما اسمك"},
		{"Τι κάνεις;", "τι κάνεις"}, {"Who am I?", "who am I"}, {"What is f(x)?", "What is f(x)"}, {"Stop!", "Stop."},
		{"total = a + b", "total=a+b"}, {"x = -1", "x=-1"}, {"f(1, 2)", "f( 1,2 )"}, {"5 - -3", "5--3"}, {"a - b", "a-b"},
		{"1, 2, 3", "1,2,3"}, {"5 kg", "5kg"}, {"x <= 5", "x<=5"}, {"color: red;", "color:red;"}, {"i++", "i ++"},
		{"猫がいます", "猫が います"}, {"コーヒー を", "コーヒーを"}, {"แมว นอน", "แมวนอน"}, {"我有3本书", "我有 3 本书"},
	} {
		for _, c := range [][2]string{pair, {pair[1], pair[0]}} {
			q := textQuestion(c[0])
			if got := typedOutcome(q, c[1]); got != "1" {
				t.Errorf("key %q, typed %q: %s", c[0], c[1], got)
			}
			if !answer.Leaks("Write "+c[1]+" there", q) {
				t.Errorf("%q does not count as giving away %q", c[1], c[0])
			}
		}
	}
}

func TestMarksAndSpacesThatCarryMeaning(t *testing.T) {
	t.Parallel()
	for _, pair := range [][2]string{
		{"5!", "5"}, {"n!", "n"}, {"2n!", "2n"}, {"(n-1)!", "(n-1)"}, {"x = 5!", "x = 5"}, {"!x", "x"}, {"a?", "a"}, {"(ab)?", "(ab)"},
		{"a b", "ab"}, {"1 2", "12"}, {"๑ ๒", "๑๒"}, {"1 1/2", "11/2"}, {"아버지가 방", "아버지 가방"}, {"a _b", "a_b"}, {"H2 O", "H2O"},
		{"-1", "1"}, {"a - -b", "a--b"}, {"a - -b", "a - b"}, {"C++", "C"}, {"x++", "x"}, {"x++", "x+ +"}, {"x;", "x"},
		{"3.14", "314"}, {".5", "5"}, {"args...", "args"}, {"cd ..", "cd ."}, {`"5"`, "5"},
		{"...", "."}, {"...", ".."}, {"?", "!"}, {"?", "?."}, {"।", "."}, {"¿", "¡"}, {"!=", "="},
	} {
		for _, c := range [][2]string{pair, {pair[1], pair[0]}} {
			if got := typedOutcome(textQuestion(c[0]), c[1]); got != "0" {
				t.Errorf("key %q, typed %q: %s", c[0], c[1], got)
			}
		}
	}
}

func TestTheKeysOwnSpacingSaysWhatASignIs(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"ls -l", "ls-l", "0"}, {"ls -l", "ls - l", "0"}, {"ls -l | wc", "ls -l|wc", "1"}, {"a - b", "a -b", "1"},
		{"ul .item", "ul.item", "0"}, {"git add .", "git add", "0"}, {"git add .", "git add.", "0"}, {"git add .", "git  add .", "1"},
		{"Paris", "Paris .", "1"}, {"3.14", "3. 14", "0"}, {"3,14", "3, 14", "0"}, {"1 -2", "1-2", "0"},
	} {
		if got := typedOutcome(textQuestion(c[0]), c[1]); got != c[2] {
			t.Errorf("key %q, typed %q: %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestWildcardsKeepTheirWords(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{"* cat *", "the cat sleeps", "1"}, {"* cat *", "concatenate", "0"}, {"x = *", "x=5", "1"}, {"The * sleeps.", "the cat sleeps", "1"},
		{"¿Cómo *?", "cómo estás", "1"}, {"*?", "why", "0"}, {"*?", "why?", "1"}, {"*.", "why", "0"}, {"¿*", "¿qué", "1"},
		{`a \* b`, "a*b", "1"}, {`a \* b`, "a+b", "0"},
	} {
		q := textQuestion(c[0])
		q.Wildcards = true
		if got := typedOutcome(q, c[1]); got != c[2] {
			t.Errorf("key %q, typed %q: %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestAnAlternativeCanMakeAMarkCount(t *testing.T) {
	t.Parallel()
	q := textQuestion("println!")
	q.Alternatives = []course.Alternative{{Answer: "println", Score: 0.5}, {Answer: "print it.", Score: 0.2}}
	for typed, want := range map[string]string{"println!": "1", "println !": "1", "println": "0.5", "Println.": "0.5", "print it": "0.2"} {
		if got := typedOutcome(q, typed); got != want {
			t.Errorf("typed %q: %s, want %s", typed, got, want)
		}
	}
}

func TestPairsThatDifferInAMarkStayApart(t *testing.T) {
	t.Parallel()
	q := question(course.Match, course.Key{Pairs: map[string]string{"asks": "Vienes?", "tells": "Vienes."}})
	if got := outcome(q, `{"asks":"Vienes.","tells":"Vienes?"}`, "es"); got != "0" {
		t.Errorf("the swapped pairs earn %s", got)
	}
}

// An expression alternates between operands and signs, so that spaces in it never part two words.
func TestSpacingNeverChangesAnExpressionAndEveryTokenDoes(t *testing.T) {
	t.Parallel()
	pools := [2][]string{
		{"a", "b", "total", "12", "1", "3.14", "5!", "x²", "猫", "дом"},
		{"+", "-", "*", "/", "=", "<", "<=", "^", "&&"},
	}
	for seed := range uint64(2000) {
		random := rand.New(rand.NewPCG(seed, 0))
		tokens := make([]string, 3+2*random.IntN(3))
		for i := range tokens {
			tokens[i] = pools[i%2][random.IntN(len(pools[i%2]))]
		}
		q := textQuestion(strings.Join(tokens, strings.Repeat(" ", random.IntN(2))))
		spell := func() string {
			var typed strings.Builder
			for _, token := range tokens {
				typed.WriteString(token + strings.Repeat(" ", random.IntN(3)))
			}
			return typed.String()
		}
		if typed := spell(); typedOutcome(q, typed) != "1" || !answer.Leaks("So: "+typed, q) {
			t.Fatalf("seed %d: %q is not taken for the key %q", seed, typed, q.Key.Texts)
		}
		i := random.IntN(len(tokens))
		was := tokens[i]
		tokens[i] = pools[i%2][random.IntN(len(pools[i%2]))]
		if typed := spell(); tokens[i] != was && typedOutcome(q, typed) != "0" {
			t.Fatalf("seed %d: %q is taken for the key %q", seed, typed, q.Key.Texts)
		}
	}
}

// FuzzTextAnswer checks that a key is always right, and that nothing right has other letters or digits.
func FuzzTextAnswer(f *testing.F) {
	f.Add("¿Cómo te llamas?", "cómo te llamas")
	f.Add("a - -b", "a--b")
	f.Fuzz(func(t *testing.T, key, typed string) {
		key, typed = strings.ToValidUTF8(key, ""), strings.ToValidUTF8(typed, "")
		q := textQuestion(key)
		if got := typedOutcome(q, key); got == "0" {
			t.Fatalf("the key %q is wrong", key)
		}
		letters := func(text string) string {
			return strings.Map(func(r rune) rune {
				if unicode.In(r, unicode.L, unicode.M, unicode.N) {
					return r
				}
				return -1
			}, answer.Fold(text, answer.Folding{}))
		}
		if typedOutcome(q, typed) == "1" && letters(key) != letters(typed) {
			t.Fatalf("%q is taken for %q", typed, key)
		}
	})
}

func TestSumsOfMoney(t *testing.T) {
	t.Parallel()
	for _, c := range [][4]string{
		{"6.25", "$6.25", "en", "1"}, {"6.25", "6,25 €", "de", "1"}, {"6.25", "R$ 6,25", "pt-BR", "1"}, {"6.25", "6,25 $ US", "fr-CA", "1"},
		{"6.25", "6,25 zł", "pl", "1"}, {"6.25", "6,25 руб.", "ru", "1"}, {"6.25", "₨6.25", "en", "1"}, {"6.25", "Rs. 6.25", "en", "1"},
		{"50000", "50.000đ", "vi", "1"}, {"50000", "50.000 ₫", "vi", "1"}, {"500", "￥５００", "ja", "1"}, {"500", "500円", "ja", "1"},
		{"-5", "-$5", "en", "1"}, {"-5", "£-5", "en", "1"}, {"-5", "−5 €", "de", "1"}, {"5", "\u200f5 ₪", "he", "1"},
		{"5", "-$5", "en", "0"}, {"6.25", "$6.52", "en", "0"},
		{"5", "$", "en", "refused"}, {"5", "$5€", "en", "refused"}, {"55", "5$5", "en", "refused"}, {"5", "-$-5", "en", "refused"},
		{"5", "$5k", "en", "refused"}, {"2", "2R", "en", "refused"},
	} {
		q := question(course.Number, course.Key{Number: course.Decimal(c[0])})
		if got := outcome(q, string(encode.JSON(c[1])), course.Locale(c[2])); got != c[3] {
			t.Errorf("key %s, typed %q in %s: %s, want %s", c[0], c[1], c[2], got, c[3])
		}
	}
}

func TestRoundedDecimals(t *testing.T) {
	t.Parallel()
	for _, c := range [][4]string{
		{"10/3", "", "3.33", "1"}, {"10/3", "", "3,3", "1"}, {"10/3", "", "3.3333333333", "1"}, {"10/3", "", "3.3333333333333335", "1"},
		{"-2/3", "", "-0.667", "1"}, {"91/30", "", "3.0", "1"}, {"1000000/3", "", "3.33e5", "1"}, {"10/3", "", "$3.33", "1"},
		{"10/3", "", "3", "0"}, {"10/3", "", "3.30", "0"}, {"10/3", "", "3.34", "0"}, {"10/3", "", "33/10", "0"}, {"2/3", "", "0.66", "0"},
		{"10/3", "", "-3.33", "0"}, {"1/300", "", "0.00", "0"}, {"0.125", "", "0.13", "0"}, {"10/3", "0.001", "3.33", "0"},
		{"1/3", "", "0.3", "refused"}, {"10/3", "0", "3.33", "refused"}, {"10/3", "0", "3 1/3", "1"},
	} {
		q := question(course.Number, course.Key{Number: course.Decimal(c[0])})
		q.Tolerance = course.Decimal(c[1])
		if got := typedOutcome(q, c[2]); got != c[3] {
			t.Errorf("key %s ± %q, typed %q: %s, want %s", c[0], c[1], c[2], got, c[3])
		}
	}
}

func TestANumberLeaksInEveryFormThatIsRight(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		key, said string
		leaks     bool
	}{
		{"10/3", "It is about 3.33.", true}, {"10/3", "Divide by 3.", false},
		{"-5", "You are left with -$5.", true}, {"5", "答えは5です。", true}, {"5", "答えは15です。", false},
	} {
		if got := answer.Leaks(c.said, question(course.Number, course.Key{Number: course.Decimal(c.key)})); got != c.leaks {
			t.Errorf("%q with the key %s: leaks = %v", c.said, c.key, got)
		}
	}
}

func TestOptionsThatReadTheSame(t *testing.T) {
	t.Parallel()
	options := []course.Option{
		{ID: "a", Text: course.Plain("Hà Nội")},
		{ID: "b", Text: course.Plain(" Ha\u0300  Nội\u200b")},
		{ID: "c", Text: course.Plain("hà nội")},
		{ID: "d", Text: course.Plain("Huế"), Weight: new(0.5)},
		{ID: "e", Text: course.Plain("Huế")},
		{ID: "f", Text: course.Text{{Locale: "en", Words: "Hanoi"}, {Locale: "vi", Words: "Hà Nội"}}},
	}
	for _, c := range []struct {
		kind             course.QuestionType
		key, sent        string
		locale, fallback course.Locale
		score            float64
	}{
		{course.Choice, "a", `"b"`, "en", "en", 1},
		{course.Choice, "b", `"a"`, "en", "en", 1},
		{course.Choice, "a", `"c"`, "en", "en", 0},
		{course.Choice, "a", `"e"`, "en", "en", 0.5},
		{course.Choice, "a", `"f"`, "en", "vi", 0},
		{course.Choice, "a", `"f"`, "ru", "vi", 1},
		{course.Multi, "a c", `["b","c"]`, "en", "en", 1},
		{course.Multi, "a c", `["a","b","c"]`, "en", "en", 1},
		{course.Multi, "a c", `["a","b"]`, "en", "en", 0.5},
		{course.Multi, "a c", `["a","b","c","d","e","f"]`, "en", "en", 0},
	} {
		item := course.Item{Type: c.kind, Content: &course.Content{Options: options, Key: course.Key{Options: strings.Fields(c.key)}}}
		if got, err := answer.Mark(item, []byte(c.sent), c.locale, c.fallback); err != nil || got.Score != c.score {
			t.Errorf("%+v: got %v, %v", c, got.Score, err)
		}
	}
}
