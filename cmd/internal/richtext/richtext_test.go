package richtext

import (
	"encoding/base64"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"stepwell/domain/encode"
	"stepwell/domain/media"
)

const gif = "R0lGODlhAQABAAAAADs="

var (
	converterForTests = Converter{
		Language: "en",
		Beside:   fstest.MapFS{"maps/rome.png": {Data: []byte("map")}, "keys.txt": {Data: []byte("x")}},
	}
	embedded = map[string]string{
		"a b.gif": gif, "say.mp3": "SUQz", "sea.mp4": "AAAA", "notes.docx": "UEs=", "read.pdf": "JVBERi0x", "broken.png": "!",
		"huge.png": base64.StdEncoding.EncodeToString(make([]byte, media.BytesMax+1)),
	}
	digest = regexp.MustCompile(`files/[0-9a-f]{16}`)
)

var conversions = []struct {
	markup     Markup
	text, want string
}{
	{HTML, `\(a<b\) and \[x &amp; y\\<br>z\] or $$<span>a</span>*b*c$$`, `\(a<b\) and \[x & y\\ z\] or $$a*b*c$$`},
	{HTML, `\begin{align}a&amp;=b\end{align} [tex]x_1[/tex]`, `\[\begin{align}a&=b\end{align}\] \(x_1\)`},
	{HTML, `<code>\(a\) $b$</code>`, "`\\(a\\) $b$`"},
	{HTML, `a[0] and \[x\] and [a](b)`, `a[0] and \[x\] and [a]&#40;b)`},
	{HTML, `<p>#include <stdio.h> &amp;lt;</p>`, `#include &lt;stdio.h&gt; &amp;lt;`},
	{HTML, `<b>Tip:</b>Read <b>\(x\)</b>s`, `**Tip**:Read \(x\)s`},
	{HTML, `<ul><li>a</li></ul><ul><li>b</li></ul>`, "- a\n\n- b"},
	{HTML, `<ol type="I"><li>a</li><li><p>b</p></li></ol>`, "I. a\n\nII. b"},
	{HTML, `<p>if a:</p><p>&nbsp; &nbsp;b</p>`, "if a:\n\n&nbsp;\u00A0\u00A0b"},
	{HTML, `<code>if a:<br>&nbsp; b</code>`, "```\nif a:\n  b\n```"},
	{HTML, `<table><tr><td>a</td><td>b</td></tr><tr><td><p>1</p><p>2</p></td><td>c|d</td></tr></table>`,
		"| a    | b    |\n|------|------|\n| 1; 2 | c\\|d |"},
	{HTML, `x<span style="vertical-align: super">2</span><span style="display:none">key</span>`, "x²"},
	{HTML, `<math><mfrac><mi>a</mi><msqrt><mn>2</mn></msqrt></mfrac></math>`, `\(\frac{a}{\sqrt{2}}\)`},
	{HTML, `«math xmlns=¨x¨»«msup»«mi»x«/mi»«mn»2«/mn»«/msup»«/math»`, `\({x}^{2}\)`},
	{HTML, `<img src="https://old.example/filter/tex/pix.php/1.gif" alt="x^2">`, `\(x^2\)`},
	{HTML, `<img src="@@PLUGINFILE@@/a%20b.gif?time=1" alt="A [map]">`, "![A (map)](files/X.gif)"},
	{HTML, "<IMG SRC=\"data:image/png;base64," + gif[:8] + " \n" + gif[8:] + `">`, "![picture](files/X.gif)"},
	{HTML, `<audio><source src="@@PLUGINFILE@@/say.mp3">say.mp3</audio>`, "![recording](files/X.mp3)"},
	{HTML, `<video title="Waves" src="@@PLUGINFILE@@/sea.mp4"></video>`, "![Waves](files/X.mp4)"},
	{HTML, `<a href="@@PLUGINFILE@@/say.mp3">Listen</a> <a href="@@PLUGINFILE@@/read.pdf">Read</a>`,
		"![Listen](files/X.mp3) [Read](files/X.pdf)"},
	{HTML, `<svg><title>Dot</title><circle r="1"/></svg>`, "![Dot](files/X.svg)"},
	{HTML, `<img src="http://example.org/a.png">`, "![picture](https://example.org/a.png)"},
	{HTML, `<iframe src="https://example.org/v" title="Film"></iframe>`, "[Film](https://example.org/v)"},
	{Auto, "O(&radic;n)", "O(√n)"},
	{Auto, "R&D; what does <b> do?", `R\&D; what does \<b> do?`},
	{Auto, "<b>One</b>\ntwo", "**One**  \ntwo"},
	{Plain, "if a:\n    b", "if a:  \n&nbsp;\u00A0\u00A0\u00A0b"},
	{Plain, "Is $a=$b?", `Is \$a=\$b?`},
	{Plain, "5$, 6$?", `5\$, 6\$?`},
	{Plain, `$ \alpha $ costs $ 5 or $ 6`, `\( \alpha \) costs $ 5 or $ 6`},
	{Markdown, "One\n    two\n\n    - three", "One\ntwo\n\n- three"},
	{Markdown, `*a* \\(x\_1\\) and \(y\_1\)`, `*a* \(x_1\) and \(y\_1\)`},
	{Markdown, "![Rome](maps/rome.png) x<sup>2</sup> $a_1$ `<b>`", "![Rome](files/X.png) x² $a_1$ `<b>`"},
}

func TestConversions(t *testing.T) {
	t.Parallel()
	for _, c := range conversions {
		result, err := converterForTests.Paragraphs(Passage{c.text, c.markup, embedded})
		if got := digest.ReplaceAllString(result.Text.In(), "files/X"); err != nil || got != c.want {
			t.Errorf("%s\ngave %q (%v)\nwant %q", c.text, got, err, c.want)
		}
		if want := strings.Count(c.want, "files/X"); len(result.Files) != want {
			t.Errorf("%s has %d files, want %d", c.text, len(result.Files), want)
		}
	}
}

func TestFormulasAndPricesStayInEveryMarkup(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		`$\mathbf{u}_{1} + \mathbf{v}_{2} = a*b*c$`, `\(\sqrt{x}\)`, `$$[a](b) \\ \{ \_ \}$$`, `\[|x| \$\]`, "$5 and $6", "$5-$10", "$5, or $x$",
	} {
		for _, markup := range []Markup{Plain, Markdown, HTML, Auto} {
			if result, err := converterForTests.Paragraphs(Passage{Text: text, Markup: markup}); err != nil || result.Text.In() != text {
				t.Errorf("%s in markup %d gave %q (%v)", text, markup, result.Text.In(), err)
			}
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		`<img src="@@PLUGINFILE@@/lost.png">`:                    `"lost.png" is neither in the bank`,
		`<img src="https://old.example/pluginfile.php/1/a.png">`: "old site's server",
		`<img src="../maps/rome.png">`:                           "neither in the bank",
		`<img src="keys.txt">`:                                   "neither in the bank",
		`<img src="@@PLUGINFILE@@/huge.png">`:                    "2 MB",
		`<img src="@@PLUGINFILE@@/broken.png">`:                  "is damaged",
		`<a href="@@PLUGINFILE@@/notes.docx">Notes</a>`:          "must be a picture",
		`<video src="@@PLUGINFILE@@/a.mp4"></video>`:             `"a.mp4" is neither in the bank`,
		`<script>document.write(1)</script>`:                     "drawn by a script",
		`<math><mmultiscripts/></math>`:                          "mmultiscripts",
		`\(\frac{1\)`:                                            "has no }",
	} {
		if _, err := converterForTests.Paragraphs(Passage{text, HTML, embedded}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", text, err, want)
		}
	}
}

func TestLanguages(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		`<span lang="es" class="multilang">Sí <span>x</span></span> <span class="multilang" lang="en">Yes</span>!`: `{"en":"Yes!","es":"Sí x!"}`,
		`1: {mlang es,pt_br}a{mlang}{mlang other}b{mlang}`:                                                         `{"en":"1: b","es":"1: a","pt-BR":"1: a"}`,
		`<p>{mlang de}a{mlang}</p><p>{mlang en}b{mlang}</p><p>{mlang de}c{mlang}</p>`:                              `{"de":"a\n\nc","en":"b"}`,
		`{mlang de}a{mlang}{mlang en}a{mlang}`:                                                                     `"a"`,
		`<span lang="es">a</span><span lang="en">b</span>`:                                                         `"ab"`,
	} {
		result, err := converterForTests.Paragraphs(Passage{Text: text, Markup: HTML})
		if got := string(encode.JSON(result.Text)); err != nil || got != want {
			t.Errorf("%s gave %s (%v), want %s", text, got, err, want)
		}
	}
}

func FuzzParagraphs(f *testing.F) {
	for _, c := range conversions {
		f.Add(c.text, uint8(c.markup))
	}
	f.Fuzz(func(t *testing.T, text string, markup uint8) {
		result, err := converterForTests.Paragraphs(Passage{text, Markup(markup % 4), embedded})
		if err != nil {
			return
		}
		for name := range result.Files {
			if err := media.CheckName(name); err != nil {
				t.Errorf("the file %q %v", name, err)
			}
		}
		if placeholder.MatchString(result.Text.In()) && !strings.Contains(text, pieceMark) {
			t.Errorf("a placeholder is left in %q", result.Text.In())
		}
	})
}
