package algebra

import (
	"errors"
	"strings"
	"testing"
)

func TestHowATextIsRead(t *testing.T) {
	vietnamese, russian := Notation{DecimalComma: true, PointGroups: true}, Notation{DecimalComma: true}
	for _, c := range []struct {
		notation    Notation
		typed, want string
	}{
		{Notation{}, `1/2x`, `\frac{1}{2} x`},
		{Notation{}, `-x^2y`, `-x^{2} y`},
		{Notation{}, `2^3^x`, `2^{3^{x}}`},
		{Notation{}, `√2x`, `\sqrt{2} x`},
		{Notation{}, `2 1/2`, `2\frac{1}{2}`},
		{Notation{}, `2(1/2)`, `2 \cdot \frac{1}{2}`},
		{Notation{}, `a-(b−c)`, `a - \left(b - c\right)`},
		{Notation{}, `2pir`, `2 \pi  r`},
		{Notation{}, `x≤1,000`, `x \le  1000`},
		{Notation{}, `(1,250)`, `\left(1,\ 250\right)`},
		{Notation{}, `２ｘ＋１`, `2 x + 1`},
		{vietnamese, `1.000x + 2,5`, `1000 x + 2{,}5`},
		{russian, `1,000x + 2.5`, `1{,}000 x + 2{,}5`},
		{russian, `(1,5; 2)`, `\left(1{,}5;\ 2\right)`},
		{russian, `х=1 или х=2`, `x = 1\text{ or }x = 2`},
	} {
		e, err := Read(c.typed, c.notation)
		if err != nil {
			t.Errorf("%s: %v", c.typed, err)
		} else if got := e.LaTeX(c.notation); got != c.want {
			t.Errorf("%s is read as %s, want %s", c.typed, got, c.want)
		}
	}
}

func TestARefusalNamesWhatWasNotUnderstood(t *testing.T) {
	q := Question{Key: mustReadKey(t, "x+1")}
	for typed, want := range map[string]UnreadableError{
		`x+`:                                  {Unfinished, "+"},
		`sqrt`:                                {Unfinished, "sqrt"},
		`2(x+1`:                               {Unclosed, "("},
		`x+1)`:                                {Unclosed, ")"},
		`|x`:                                  {Unclosed, "|"},
		`x*/2`:                                {Misplaced, "/"},
		`2(1, 2)`:                             {Misplaced, ","},
		`x2`:                                  {Ambiguous, "x2"},
		`2 3`:                                 {Ambiguous, "2 3"},
		`x # 1`:                               {Unknown, "#"},
		`twelve`:                              {Unknown, "twelve"},
		`no idea`:                             {Unknown, "no idea"},
		`\href{a}{b}`:                         {Unknown, `\href`},
		`1e9999`:                              {TooLarge, "1e9999"},
		`$$`:                                  {Unknown, "$$"},
		nestedTo(depthMax):                    {TooLarge, ""},
		strings.Repeat("1", RunesMax+1):       {TooLarge, ""},
		strings.Repeat("1, ", itemsMax) + "1": {TooLarge, ""},
	} {
		_, err := q.Read(typed, Notation{})
		if got, _ := errors.AsType[*UnreadableError](err); got == nil || *got != want {
			t.Errorf("%.40s: %v, want %v", typed, err, &want)
		}
	}
	for _, typed := range []string{nestedTo(depthMax - 1), strings.Repeat("1", RunesMax), strings.Repeat("1, ", itemsMax-1) + "1"} {
		if _, err := q.Read(typed, Notation{}); err != nil {
			t.Errorf("%.40s is within the limits: %v", typed, err)
		}
	}
}

func nestedTo(depth int) string { return strings.Repeat("(", depth) + "x" + strings.Repeat(")", depth) }

func TestTheFormsThatAKeyHas(t *testing.T) {
	for key, want := range map[string]string{
		`x^2+2x+1`: "simplified expanded",
		`(x+1)^2`:  "simplified factored",
		`2(2x+4)`:  "simplified",
		`x+x`:      "",
	} {
		var got []string
		for _, form := range []Form{Simplified, Expanded, Factored} {
			if mustReadKey(t, key).Is(form) {
				got = append(got, string(form))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s is %v, want %s", key, got, want)
		}
	}
}
