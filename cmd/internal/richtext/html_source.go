package richtext

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// This file works on HTML before it is parsed. Banks are often written by hand or by a script,
// and a parser would take the < of \(a<b\) or of <stdio.h> for a tag.

// anyTag matches a tag whose attributes, if it has any, are well formed.
const anyTag = `</?([A-Za-z][\w:-]*)(?:\s*[\w:.-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>"']+)|\s+[\w:.-]+|[;,"])*\s*/?>`

var (
	tag = regexp.MustCompile(anyTag)
	// tagOrSign matches a stretch of another language, a comment, a tag or a bare <.
	tagOrSign    = regexp.MustCompile(`(?is)<svg\b.*?(?:</svg>|$)|<math\b.*?(?:</math>|$)|<[!?]|` + anyTag + `|<`)
	htmlNotation = notation{
		opaque: regexp.MustCompile(`(?is)^(?:\\[\\$]|<!--.*?(?:-->|$)|<(?:pre|code|script|style|math|svg)\b.*?` +
			`(?:</(?:pre|code|script|style|math|svg)>|$)|` + anyTag + `)`),
		words: Words,
	}
	entity = regexp.MustCompile(`&#?\w+;`)

	// htmlSign tells "a <b>bold</b> word" from "what does <b> do?", whose tag must stay to be read.
	htmlSign = regexp.MustCompile(`(?i)[^>]</(a|b|i|u|p|em|strong|span|div|su[bp]|code|pre|tt|li|t[dh]|h\d|font|audio|video|m[ino])>|` +
		`[^ ]<br ?/?>|<br ?/?>[^ ?.,]|<img [^>]*src=.*[^>]$|<(img|audio|source)\s[^>]*src=["']?(@@|data:|pasted:|https?:)`)
	// lineEnd matches a line end with the tags beside it, or preformatted text.
	lineEnd = regexp.MustCompile(`(?is)<pre\b.*?(?:</pre>|$)|<[^<>]*>\s*|\s*\n\s*(?:</?(?:p|br|div|[uo]l|li|t[a-z]+|h\d)\b[^<>]*>\s*)?`)
)

// elements lists the elements of HTML that a bank may use. Other words in angle brackets are text.
var elements = strings.Fields(`a abbr acronym address applet area article aside audio b bdi bdo big blockquote body br button canvas caption
	center cite code col colgroup dd del details dfn div dl dt em embed figcaption figure font footer form h1 h2 h3 h4 h5 h6 head header hr
	html i iframe img input ins jsxgraph kbd label lang li link main map mark meta nav nobr nolink noscript object ol option p param picture
	pre q rp rt ruby s samp script section select small source span strike strong style sub summary sup table tbody td textarea tfoot th
	thead time title tr track tt u ul var video wbr xml`)

// isElement also takes the names that word processors and editors make up, such as o:p.
func isElement(name string) bool {
	return slices.Contains(elements, strings.ToLower(name)) || (strings.ContainsAny(name, ":-") && !strings.Contains(name, "::"))
}

func usesHTML(text string) bool {
	isKnown := func(written string) bool { return decodeEntity(written) != written }
	return htmlSign.MatchString(text) || slices.ContainsFunc(entity.FindAllString(text, -1), isKnown)
}

// decodeEntity leaves alone a name that only starts like an entity's, such as &notes; does.
func decodeEntity(written string) string {
	decoded := html.UnescapeString(written)
	if len(decoded) > 1 && strings.HasSuffix(decoded, ";") {
		return written
	}
	return decoded
}

// Words returns what a reader sees of a little HTML, such as an answer to type.
func Words(source string) string {
	source = tag.ReplaceAllStringFunc(source, func(written string) string {
		switch name := strings.ToLower(tag.FindStringSubmatch(written)[1]); {
		case !isElement(name):
			return written
		case name == "br" || name == "p" || name == "div":
			return " "
		default:
			return ""
		}
	})
	return strings.ReplaceAll(entity.ReplaceAllStringFunc(source, decodeEntity), noBreakSpace, " ")
}

func (v *conversion) protectHTMLFormulas(source string) string {
	return htmlNotation.replace(source, func(f formula) string {
		// An editor's tags may open or close within a formula, so they stay in the text.
		var tags strings.Builder
		for _, found := range tag.FindAllStringSubmatch(f.body, -1) {
			if isElement(found[1]) && !strings.EqualFold(found[1], "br") {
				tags.WriteString(found[0])
			}
		}
		f.body = Words(f.body)
		return v.placeholders.putFormula(f) + tags.String()
	})
}

// escapeStraySigns keeps as text each < that opens no element.
func escapeStraySigns(source string) string {
	return tagOrSign.ReplaceAllStringFunc(source, func(written string) string {
		found := tag.FindStringSubmatch(written)
		if written == "<" || (found != nil && found[0] == written && !isElement(found[1])) {
			return html.EscapeString(written[:1]) + written[1:]
		}
		return written
	})
}

// withLineBreaks keeps the line ends of a text that is only partly HTML, as Moodle does.
func withLineBreaks(source string) string {
	return lineEnd.ReplaceAllStringFunc(source, func(found string) string {
		endsLine := strings.Contains(found, "\n") && !strings.HasPrefix(strings.ToLower(found), "<pre")
		if !endsLine || blockTag.MatchString(found) || strings.HasSuffix(found, ">") {
			return found
		}
		return found + strings.Repeat("<br>", min(2, strings.Count(found, "\n")))
	})
}

var blockTag = regexp.MustCompile(`(?i)</?(?:p|br|div|[uo]l|li|t[a-z]+|h\d)\b`)
