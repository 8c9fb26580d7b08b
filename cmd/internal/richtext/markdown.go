package richtext

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
)

const markdownCode = "```(?s:.*?)(?:```|$)|~~~(?s:.*?)(?:~~~|$)|``[^\n]*?``|`[^`\n]*`"

var (
	markdownNotation = notation{
		opaque:  regexp.MustCompile(`^(?:\\[\\$]|` + markdownCode + `)`),
		words:   plainNotation.words,
		doubled: true,
	}
	codeInMarkdown = regexp.MustCompile(markdownCode)
	markdownEscape = regexp.MustCompile(`\\([\\_*\[\]])`)
	pictureOrFile  = regexp.MustCompile(`!\[|@@PLUGINFILE@@|<!--`)

	// toHTML lets raw HTML through, since fromHTML takes out of it whatever could run.
	toHTML = goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.Strikethrough),
		goldmark.WithRendererOptions(html.WithUnsafe()),
	)
)

// margin matches the indent of a text's second line.
var margin = regexp.MustCompile(`^.*(\n[ \t]+)\S`)

// withoutMargin takes off an indent that all lines but the first have from the XML round them. It would make code of them.
func withoutMargin(text string) string {
	found := margin.FindStringSubmatch(text)
	if found == nil || blockMarkup.MatchString(found[0]) {
		return text
	}
	for _, line := range strings.Split(text, "\n")[1:] {
		if strings.TrimSpace(line) != "" && !strings.HasPrefix("\n"+line, found[1]) {
			return text
		}
	}
	return strings.ReplaceAll(text, found[1], "\n")
}

// fromMarkdown leaves Markdown as it is, unless it has pictures to fetch or HTML, which a course does not show.
func (v *conversion) fromMarkdown(text string) string {
	text = markdownNotation.replace(withoutMargin(text), func(f formula) string {
		if strings.HasPrefix(f.opener, `\\`) {
			// Moodle reads Markdown before LaTeX, so the author had to escape the one for the other.
			f = formula{f.opener[1:], markdownEscape.ReplaceAllString(f.body, "$1"), f.closer[1:]}
		}
		return v.placeholders.putFormula(f)
	})
	prose := codeInMarkdown.ReplaceAllString(text, "code")
	if !pictureOrFile.MatchString(prose) && !htmlSign.MatchString(prose) {
		return text
	}
	var page strings.Builder
	if err := toHTML.Convert([]byte(text), &page); err != nil {
		v.fail("its Markdown cannot be read: %v", err)
	}
	return v.fromHTML(page.String())
}
