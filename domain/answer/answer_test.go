package answer_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
	"golang.org/x/text/unicode/norm"

	"stepwell/domain/answer"
	"stepwell/domain/course"
	"stepwell/domain/encode"
)

func question(kind course.QuestionType, key course.Key, optionIDs ...string) *course.Question {
	q := &course.Question{Metadata: course.Metadata{ID: "q", Type: kind}, Content: course.Content{Key: key}}
	for _, id := range optionIDs {
		q.Options = append(q.Options, course.Option{ID: id})
	}
	return q
}

func outcome(q *course.Question, sent string, locale course.Locale) string {
	switch result, err := answer.Mark(q.Item(), []byte(sent), locale); {
	case err != nil:
		return "refused"
	case result.Skipped:
		return "skipped"
	default:
		return fmt.Sprintf("%.2g", result.Score)
	}
}

func TestParseNumber(t *testing.T) {
	for _, c := range [][3]string{
		{"7,000", "en", "7000"},
		{"7,000", "ru", "7"},
		{"7.000", "en", "7"},
		{"7.000", "vi", "7000"},
		{"7.000", "de", "7000"},
		{"7.000", "ru", "7"},
		{"7,000", "es-MX", "7000"},
		{"7,000", "es", "7"},
		{"7,000", "de-CH", "7"},
		{"0,125", "en", "1/8"},
		{"0.125", "vi", "1/8"},
		{"1,4", "en", "7/5"},
		{"1.4", "de", "7/5"},
		{"1234,500", "en", "2469/2"},
		{"1,234,567", "ru", "1234567"},
		{"1.234.567", "en", "1234567"},
		{"1.234,5", "en", "2469/2"},
		{"1,234.5", "vi", "2469/2"},
		{"1 234,5", "ru", "2469/2"},
		{"1\u00a0234", "fr", "1234"},
		{"1\u202f234", "fr", "1234"},
		{"1’234.5", "de-CH", "2469/2"},
		{"12,34,567", "hi", "1234567"},
		{" +5. ", "en", "5"},
		{".5", "en", "1/2"},
		{",5", "ru", "1/2"},
		{"007", "en", "7"},
		{"−4,5", "ru", "-9/2"},
		{"– 3", "en", "-3"},
		{"3/4", "en", "3/4"},
		{"-3 / 4", "en", "-3/4"},
		{"010/4", "en", "5/2"},
		{"1 1/2", "en", "3/2"},
		{"-1 1/2", "en", "-3/2"},
		{"1½", "en", "3/2"},
		{"¾", "en", "3/4"},
		{"1 000/8", "ru", "125"},
		{"１２．５", "ja", "25/2"},
		{"٣٫٥", "ar", "7/2"},
		{"۱۲", "fa", "12"},
		{"१२", "hi", "12"},
		{"\u200e5", "he", "5"},
		{"1.5e3", "en", "1500"},
		{"1,5E-1", "de", "3/20"},
		{"1.500e3", "de", "1500"},
		{"2×10³", "en", "2000"},
		{"2*10^-1", "en", "1/5"},
	} {
		if got, err := answer.ParseNumber(c[0], course.Locale(c[1])); err != nil || got.RatString() != c[2] {
			t.Errorf("%q in %s = %v, %v; want %s", c[0], c[1], got, err, c[2])
		}
	}
	for _, typed := range []string{
		"half", "5 kg", "50%", "1,2,3", "1.2.3", "1 2", "12,34.5", "1/0", "1/2/3", "--1", "-", ".", "2²", "①", "0x10", "1_000",
		"NaN", "Infinity", "1e9999", "1 3/2", strings.Repeat("9", 300),
	} {
		if got, err := answer.ParseNumber(typed, "en"); err == nil {
			t.Errorf("%q was read as %v", typed, got)
		}
	}
}

func TestNumbersReadBackAsEachLocaleWritesThem(t *testing.T) {
	for _, locale := range []string{"en", "vi", "ru", "de", "de-CH", "fr", "es", "pt-BR", "hi", "ar-EG", "fa", "bn", "sv"} {
		printer := message.NewPrinter(language.Make(locale))
		for eighths := int64(-90_000_001); eighths < 90_000_000; eighths += max(1, max(eighths, -eighths)/3) {
			typed := printer.Sprint(number.Decimal(float64(eighths) / 8))
			if got, err := answer.ParseNumber(typed, course.Locale(locale)); err != nil || got.Cmp(big.NewRat(eighths, 8)) != 0 {
				t.Fatalf("%q in %s = %v, %v; want %d/8", typed, locale, got, err, eighths)
			}
		}
	}
}

func TestTolerance(t *testing.T) {
	for _, c := range [][4]string{
		{"1.1", "0.1", `1.2`, "1"},
		{"1.1", "0.1", `"1,0"`, "1"},
		{"1.1", "0.1", `0.99`, "0"},
		{"1.1", "0.1", `1.2000000001`, "0"},
		{"-4.5", "0.1", `-4.45`, "1"},
		{"-4.5", "0.1", `4.5`, "0"},
		{"0", "", `-0`, "1"},
		{"1234567", "", `1234568`, "0"},
		{"1.125", "", `1.125`, "1"},
		{"9007199254740993", "", `9007199254740992`, "0"},
		{"1", "", `true`, "refused"},
	} {
		q := question(course.Number, course.Key{Number: course.Decimal(c[0])})
		q.Tolerance = course.Decimal(c[1])
		if got := outcome(q, c[2], "vi"); got != c[3] {
			t.Errorf("key %s ± %s, answer %s: %s, want %s", c[0], c[1], c[2], got, c[3])
		}
	}
}

func TestText(t *testing.T) {
	for _, c := range []struct {
		key, typed, flags string
		right             bool
	}{
		{"status  code ", "Status\u00a0code", "", true},
		{"biến", "bie\u0302\u0301n", "", true},
		{"biến", "biê\u0301n", "", true},
		{"biến", "bien", "", false},
		{"biến", "bien", "accents", true},
		{"đường", "DUONG", "accents", true},
		{"từ khóa", "từ khoá", "", true},
		{"THUỶ", "thủy", "", true},
		{"khỏe mạnh", "khoẻ mạnh", "", true},
		{"khóa", "khòa", "", false},
		{"ёлка", "Елка", "", true},
		{"мой", "мои", "", false},
		{"мой", "мои", "accents", false},
		{"замок", "за\u0301мок", "", true},
		{"și", "şi", "", true},
		{"Straße", "STRASSE", "", true},
		{"οδός", "ΟΔΌΣ", "", true},
		{"istanbul", "İSTANBUL", "", true},
		{"ışık", "IŞIK", "", true},
		{"don't", "don’t", "", true},
		{"e-mail", "e‑mail", "", true},
		{"html", "ＨＴＭＬ", "", true},
		{"file", "ﬁle\u200b", "", true},
		{"ガ", "ｶﾞ", "", true},
		{"が", "か", "accents", false},
		{"word", "Word.", "", true},
		{"x²", "x2", "", false},
		{"1234567", "1234568", "", false},
		{"C#", "C", "", false},
		{"a b", "ab", "", false},
		{".", "..", "", false},
		{"Na", "NA", "case", false},
		{"Na", " Na ", "case", true},
	} {
		q := question(course.ShortText, course.Key{Texts: []string{"other", c.key}})
		q.IgnoreAccents, q.CaseSensitive = c.flags == "accents", c.flags == "case"
		if got := outcome(q, string(encode.JSON(c.typed)), "tr"); (got == "1") != c.right {
			t.Errorf("key %q, typed %q, %s: %s", c.key, c.typed, c.flags, got)
		}
	}
}

func TestPickedAnswers(t *testing.T) {
	choice := question(course.Choice, course.Key{Options: []string{"b"}}, "a", "b", "1")
	multi := question(course.Multi, course.Key{Options: []string{"a", "c"}}, "a", "b", "c", "d")
	mostly := question(course.Multi, course.Key{Options: []string{"a", "b", "c"}}, "a", "b", "c", "d")
	truth := question(course.Boolean, course.Key{})
	match := question(course.Match, course.Key{Pairs: map[string]string{"a.b": "1", "é": "2"}})
	for _, c := range []struct {
		q          *course.Question
		sent, want string
	}{
		{choice, `"b"`, "1"},
		{choice, `" B "`, "1"},
		{choice, `1`, "0"},
		{choice, `"z"`, "refused"},
		{choice, `["b"]`, "refused"},
		{choice, `null`, "skipped"},
		{choice, `" "`, "skipped"},
		{choice, ``, "skipped"},
		{multi, `["c","a"]`, "1"},
		{multi, `["a","a"]`, "0.5"},
		{multi, `["a","b","c","d"]`, "0"},
		{multi, `["b"]`, "0"},
		{multi, `[ ]`, "skipped"},
		{multi, `["a","z"]`, "refused"},
		{mostly, `["a","b","c","d"]`, "0"},
		{truth, `false`, "1"},
		{truth, `"FALSE"`, "1"},
		{truth, `true`, "0"},
		{truth, `0`, "refused"},
		{match, `{"e\u0301":"2","a.b":1}`, "1"},
		{match, `{"a.b":"1","é":null}`, "0.5"},
		{match, `{"a.b":"2","é":"1"}`, "0"},
		{match, `{"a.b":"1","A.B":"1"}`, "refused"},
		{match, `{"x":"1"}`, "refused"},
		{match, `{"é":"3"}`, "refused"},
		{match, `{}`, "skipped"},
	} {
		if got := outcome(c.q, c.sent, "en"); got != c.want {
			t.Errorf("%s answered with %s: %s, want %s", c.q.Type, c.sent, got, c.want)
		}
	}
}

func FuzzParseNumber(f *testing.F) {
	for _, seed := range []string{"1,234.5", "-1 1/2", "2×10⁻³", "٣٫٥"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		value, err := answer.ParseNumber(typed, "de")
		if err != nil || len(value.RatString()) > 100 {
			return
		}
		if again, err := answer.ParseNumber(value.RatString(), "de"); err != nil || again.Cmp(value) != 0 {
			t.Fatalf("%q is %v, which reads back as %v, %v", typed, value, again, err)
		}
	})
}

func FuzzFold(f *testing.F) {
	for _, seed := range []string{"từ khóa", "İé", "ёж"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > 40 { // past 30 marks in a row, normalising inserts a joiner
			return
		}
		text = strings.ToValidUTF8(text, "")
		composed, split := answer.Fold(norm.NFC.String(text), answer.Folding{}), answer.Fold(norm.NFD.String(text), answer.Folding{})
		if composed != split {
			t.Fatalf("%+q folds to %+q composed and %+q decomposed", text, composed, split)
		}
	})
}
