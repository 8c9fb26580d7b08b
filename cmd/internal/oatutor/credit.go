package oatutor

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"
)

// credit gathers the sources and the licences that a book's parts name, as Markdown.
type credit struct {
	sources  []string
	licences []string
	named    map[string]bool
}

// add takes in a source and a licence, each written as "address <name>". Either half may be missing.
func (c *credit) add(source, licence string) {
	c.sources = c.with(c.sources, source)
	c.licences = c.with(c.licences, licence)
}

// with lists each name once, since a book may give every problem the address of its own page.
func (c *credit) with(list []string, written string) []string {
	address, name, _ := strings.Cut(written, "<")
	address = strings.TrimSpace(address)
	name = strings.Trim(name, "> ")
	link, err := url.Parse(address)
	isLink := err == nil && slices.Contains([]string{"http", "https"}, link.Scheme)
	if isLink {
		name = cmp.Or(name, link.Host+strings.TrimSuffix(link.Path, "/"))
	}
	name = escape(cmp.Or(name, address))
	if name == "" || c.named[name] {
		return list
	}
	if c.named == nil {
		c.named = map[string]bool{}
	}
	c.named[name] = true
	if isLink {
		return append(list, linkTo(name, link))
	}
	return append(list, name)
}

func linkTo(name string, address *url.URL) string {
	brackets := strings.NewReplacer("[", "(", "]", ")")
	unsafe := strings.NewReplacer("(", "%28", ")", "%29", " ", "%20", "$", "%24", `\`, "%5C")
	return fmt.Sprintf("[%s](%s)", brackets.Replace(name), unsafe.Replace(address.String()))
}

// text says whose the material is, under which licence, and that it was changed.
func (c *credit) text(book string) string {
	text := fmt.Sprintf("Adapted from “%s”, as prepared by the [OATutor Project](https://www.oatutor.io/).", escape(book))
	if len(c.sources) > 0 {
		text += " Sources: " + strings.Join(c.sources, ", ") + "."
	}
	if len(c.licences) > 0 {
		text += " Licence: " + strings.Join(c.licences, ", ") + "."
	}
	return text + " It was changed for this course: its problems were reformatted, and arranged as worked examples and quizzes."
}
