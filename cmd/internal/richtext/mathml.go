package richtext

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/JohannesKaufmann/dom"
	"golang.org/x/net/html"
)

// wirisSigns undoes the way in which the MathType editor hides MathML from Moodle.
var (
	wirisFormula = regexp.MustCompile(`(?s)«math\b.*?(?:«/math»|$)`)
	wirisSigns   = strings.NewReplacer("«", "<", "»", ">", "¨", `"`, "§", "&")
)

func revealMathML(source string) string {
	return wirisFormula.ReplaceAllStringFunc(source, wirisSigns.Replace)
}

// keepMathML writes a formula of MathML as LaTeX.
func (v *conversion) keepMathML(node *html.Node) {
	for _, annotation := range elementsIn(node, "annotation") {
		if strings.Contains(strings.ToLower(attribute(annotation, "encoding")), "tex") {
			replaceWithText(node, v.placeholders.putFormula(inlineFormula(dom.CollectText(annotation))))
			return
		}
	}
	replaceWithText(node, v.placeholders.putFormula(inlineFormula(v.latexOf(node))))
}

// layouts gives the LaTeX of each element that has a fixed number of children.
var layouts = map[string]string{
	"mfrac":      `\frac{%s}{%s}`,
	"mroot":      `\sqrt[%[2]s]{%[1]s}`,
	"msup":       `{%s}^{%s}`,
	"msub":       `{%s}_{%s}`,
	"msubsup":    `{%s}_{%s}^{%s}`,
	"munder":     `\underset{%[2]s}{%[1]s}`,
	"mover":      `\overset{%[2]s}{%[1]s}`,
	"munderover": `\mathop{%s}\limits_{%s}^{%s}`,
}

var latexEscaper = strings.NewReplacer(
	`\`, `\backslash `, "{", `\{`, "}", `\}`, "%", `\%`, "#", `\#`, "&", `\&`, "$", `\$`, "_", `\_`, "^", `\hat{}`, noBreakSpace, `\ `,
	// These are the invisible signs of a function's argument and of a product.
	"\u2061", "", "\u2062", "",
)

func (v *conversion) latexOf(node *html.Node) string {
	var children []string
	for _, child := range dom.AllChildElements(node) {
		children = append(children, v.latexOf(child))
	}
	if layout, isFixed := layouts[node.Data]; isFixed && strings.Count(layout, "%") == len(children) {
		arguments := make([]any, len(children))
		for i, child := range children {
			arguments[i] = child
		}
		return fmt.Sprintf(layout, arguments...)
	}
	switch node.Data {
	case "mi", "mn", "mo", "mtext":
		return latexOfToken(node)
	case "math", "mrow", "mstyle", "mpadded", "semantics", "mtd":
		return strings.Join(children, "")
	case "annotation", "annotation-xml", "mphantom":
		return ""
	case "mspace":
		return `\ `
	case "msqrt":
		return `\sqrt{` + strings.Join(children, "") + "}"
	case "mtr":
		return strings.Join(children, " & ")
	case "mtable":
		return `\begin{matrix}` + strings.Join(children, ` \\ `) + `\end{matrix}`
	case "mfenced":
		inside := strings.Join(children, dom.GetAttributeOr(node, "separators", ","))
		return `\left` + fence(node, "open", "(") + inside + `\right` + fence(node, "close", ")")
	}
	v.fail("its formula has MathML's <%s>, which cannot be written as LaTeX", node.Data)
	return ""
}

func latexOfToken(node *html.Node) string {
	text := dom.CollectText(node)
	latex := latexEscaper.Replace(strings.Trim(text, " \t\n"))
	switch {
	case node.Data == "mtext":
		return `\text{` + latexEscaper.Replace(text) + "}"
	case node.Data == "mi" && len([]rune(text)) > 1:
		return `\operatorname{` + latex + "}"
	default:
		return latex
	}
}

func fence(node *html.Node, side, usual string) string {
	sign := dom.GetAttributeOr(node, side, usual)
	if sign == "" {
		return "."
	}
	return latexEscaper.Replace(strings.Replace(sign, "||", "‖", 1))
}
