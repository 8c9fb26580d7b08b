package mail

import (
	"regexp"
	"strings"
	"testing"
	"unicode"
)

func TestMarkdownReadsWellInAMail(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ markdown, text, html string }{
		{"**Adding** is done.\n\n- One", "Adding is done.\n\n- One", "<strong>Adding</strong> is done.<br>\n<br>\n- One"},
		{`Is $\frac{3}{4}$ more than $5 and $6?`, "Is 3/4 more than $5 and $6?", "Is 3/4 more than $5 and $6?"},
		{"**The `<a>` tag**", "The <a> tag", "<strong>The </strong><code>&lt;a&gt;</code><strong> tag</strong>"},
		{"2 ** 3 and 4 ** 5", "2 ** 3 and 4 ** 5", "2 ** 3 and 4 ** 5"},
		{"```python\nif a**b**c:\n  go()\n```", "if a**b**c:\n  go()", "<code>if a**b**c:<br>\n&nbsp; go()</code>"},
		{`![Cake](files/c.png) \* [more](https://a.example)`, "[Cake] * more (https://a.example)", "[Cake] * more (https://a.example)"},
		{`<img src=x onerror="go()">`, `<img src=x onerror="go()">`, "&lt;img src=x onerror=&#34;go()&#34;&gt;"},
	} {
		if got := piecesOf(c.markdown); got.asText() != c.text || got.asHTML() != c.html {
			t.Errorf("%q gives %q and %q", c.markdown, got.asText(), got.asHTML())
		}
	}
}

func FuzzMarkdownStaysText(f *testing.F) {
	f.Add("**a `<b>`** $x<y$ \r\nBcc: eve@example.org ~~~\n<i>\n~~~")
	ownTags := regexp.MustCompile(`</?(strong|code|br)>`)
	f.Fuzz(func(t *testing.T, markdown string) {
		if rest := ownTags.ReplaceAllString(piecesOf(markdown).asHTML(), ""); strings.ContainsAny(rest, `<>"`) {
			t.Errorf("the HTML has %q", rest)
		}
		if line := oneLine(markdown); strings.ContainsFunc(line, unicode.IsControl) {
			t.Errorf("the header has %q", line)
		}
	})
}

func TestACodeOutlivesARotationAndNoChange(t *testing.T) {
	t.Parallel()
	text := codes{[]string{"old"}}.write(code{Use: fromMessage, Address: "ann@example.org"})
	rotating := codes{[]string{"new", "old"}}
	if c, err := rotating.read(text); err != nil || c.Address != "ann@example.org" {
		t.Errorf("read %+v, %v", c, err)
	}
	if _, err := (codes{[]string{"new"}}).read(text); err == nil {
		t.Error("a withdrawn secret is still taken")
	}
	for i := range text {
		changed := []byte(text)
		changed[i] ^= 1
		for _, bad := range []string{string(changed), text[:i]} {
			if _, err := rotating.read(bad); err == nil {
				t.Errorf("%s is taken for %s", bad, text)
			}
		}
	}
}
