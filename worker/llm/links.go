package llm

import (
	"regexp"
	"strings"
)

// linkSign matches the least hint of a link.
var linkSign = regexp.MustCompile(`(?i)://|\bwww\.|\]\(|\]:`)

// linkFree returns a model's words on one line, or nothing if they hold a link. The model may not choose a URL for a learner.
func linkFree(text string) string {
	if linkSign.MatchString(text) {
		return ""
	}
	return strings.Join(strings.Fields(text), " ")
}

// linkTarget finds what Markdown or a browser would turn into a link.
// The first group is the target of a Markdown link, and the second a bare address.
var linkTarget = regexp.MustCompile(`(?i)(?:\]\(|\]:)\s*<?([^\s<>)]+)|((?:[a-z][a-z0-9+.-]*://|www\.)[^\s<>"\\)\]]+)`)

func linksIn(text string) []string {
	var links []string
	for _, match := range linkTarget.FindAllStringSubmatch(text, -1) {
		links = append(links, strings.TrimRight(match[1]+match[2], ".,;:!?"))
	}
	return links
}
