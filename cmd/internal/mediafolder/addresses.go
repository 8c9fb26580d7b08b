package mediafolder

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// localPath returns the path that an address names on the author's computer, or "" if it leads to the web.
func localPath(address string) string {
	const resolveEntities = true
	target, err := url.Parse(string(util.URLEscape([]byte(address), resolveEntities)))
	if err != nil {
		// A stray percent sign stands for itself.
		target = &url.URL{Path: address}
	}
	if target.Scheme != "" || target.Host != "" || strings.HasPrefix(target.Path, "/") {
		return ""
	}
	return target.Path
}

// destination matches what may be the address of a picture or a link, after the signs that lead up to it.
var destination = regexp.MustCompile(`(\]\(|\]: *)(?:<([^<>\n]+)>|((?:[^\s()]|\([^\s()]*\))+))`)

// ReplaceAddresses changes the addresses of a text's pictures and links. The function is given each one that is a local path,
// and returns what to put in its place, or "" to leave it.
func ReplaceAddresses(words string, replace func(path string) string) string {
	// Markdown's reader tells addresses from code that looks like one, but not where they stand.
	replacements := map[string]string{}
	visit := func(node ast.Node, _ bool) (ast.WalkStatus, error) {
		var address string
		switch node := node.(type) {
		case *ast.Image:
			address = string(node.Destination)
		case *ast.Link:
			address = string(node.Destination)
		}
		if _, isSeen := replacements[address]; !isSeen && localPath(address) != "" {
			replacements[address] = replace(localPath(address))
		}
		return ast.WalkContinue, nil
	}
	_ = ast.Walk(markdown.Parse(text.NewReader([]byte(words))), visit) // Only visit could fail it.
	return destination.ReplaceAllStringFunc(words, func(found string) string {
		groups := destination.FindStringSubmatch(found)
		if replacement := replacements[groups[2]+groups[3]]; replacement != "" {
			return groups[1] + replacement
		}
		return found
	})
}
