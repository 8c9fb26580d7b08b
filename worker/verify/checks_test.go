package verify

import (
	"strings"
	"testing"

	"stepwell/domain/course"
)

func TestWordsAreCountedFairlyInEveryScript(t *testing.T) {
	t.Parallel()
	const thai = "ฉันชอบปลูกผักในสวนหลังบ้านทุกวันตอนเช้า แม่ของฉันช่วยรดน้ำต้นไม้และเก็บผลไม้มาทำอาหาร"
	for text, want := range map[string]string{
		thai:                    toMentor,
		strings.Repeat(thai, 3): met,
		"สวัสดีครับ":            unmet,
		strings.Repeat("ខ្ញុំ\u200b", 20):         met,
		strings.Repeat("ຂ້ອຍມັກກິນເຂົ້າ", 5):      toMentor,
		strings.Repeat("ကျွန်တော်စာဖတ်တယ်", 7):    toMentor,
		strings.Repeat("བོད་", 20):                met,
		strings.Repeat("我用Python和Go。", 4):         met,
		strings.Repeat("コー", 19):                  unmet,
		strings.Repeat("well-known — ", 19):       unmet,
		strings.Repeat("o\u200bn\u200be ", 19):    unmet,
		strings.Repeat("one ", 19) + "twentieth.": met,
	} {
		if got := fate(inspect(t, serving("text/plain", text), course.Check{Type: course.Words, Min: 20})); got != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
}

func TestVisibleTextIsComparedAsATypedAnswerIs(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ phrase, page, want string }{
		{"Ohm's law", "By Ohm&rsquo;s law", met},
		{"1914-1918", "1914–1918", met},
		{"từ khóa", "từ khoá", met},
		{"İstanbul", "istanbul", met},
		{"photosynthesis", "photo&shy;synthesis", met},
		{"photosynthesis", "photo<wbr>synthesis", met},
		{"私の庭", "<ruby>私<rp>(</rp><rt>わたし</rt><rp>)</rp></ruby>の庭", met},
		{"cafe", "café", unmet},
		{"Ohm's law", "Ohm's last", unmet},
	} {
		if got := fate(inspect(t, serving("text/html", c.page), contains(c.phrase))); got != c.want {
			t.Errorf("%q in %q is %s, want %s", c.phrase, c.page, got, c.want)
		}
	}
	inSource := course.Check{Type: course.Contains, Text: `lang="en"`, Source: true}
	if got := fate(inspect(t, serving("text/html", "<html lang=“en”>"), inSource)); got != unmet {
		t.Errorf("curly quotes in source are %s", got)
	}
}

func TestAPatternMatchesWhateverTheLineEnds(t *testing.T) {
	t.Parallel()
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		file := serving("text/plain", "begin"+lineEnd+"end"+lineEnd)
		for pattern, want := range map[string]string{`(?m)^end$`: met, `begin\nend`: met, `begin\r\nend`: met, `(?m)^.{6}$`: unmet} {
			if got := fate(inspect(t, file, course.Check{Type: course.Matches, Pattern: pattern})); got != want {
				t.Errorf("%s with %q is %s, want %s", pattern, lineEnd, got, want)
			}
		}
	}
}
