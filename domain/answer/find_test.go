package answer_test

import (
	"strings"
	"testing"

	"stepwell/domain/answer"
)

func TestFind(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ phrase, text, from string }{
		{"Ohm's law", "By Ohm’s\n  Law, it is so.", "Ohm’s"},
		{"1914-1918", "The war of 1914–1918.", "1914"},
		{"1914-1918", "The war of 1914 – 1918.", "1914"},
		{"từ khóa", "Một từ\u00a0khoá mới", "từ"},
		{"İstanbul", "to istanbul", "istanbul"},
		{"ışık", "BİR IŞIK", "IŞIK"},
		{"photosynthesis", "On photo\u00adsynthesis", "photo"},
		{"猫がいます", "はい。猫が います", "猫"},
		{"a + b", "so a+b", "a+b"},
		{"Straße", "DIE STRASSE", "STRASSE"},
		{"cafe", "un café", ""},
		{"a b", "ab", ""},
		{"ab", "a b", ""},
		{".com", "The end. Come in.", ""},
		{"C++", "C and more", ""},
		{"\u200b", "anything", ""},
	} {
		offset, found := answer.Find(c.text, c.phrase)
		if found != (c.from != "") || !strings.HasPrefix(c.text[offset:], c.from) {
			t.Errorf("%q in %q: found is %v, at %q", c.phrase, c.text, found, c.text[offset:])
		}
	}
}
