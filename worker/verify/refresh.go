package verify

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"stepwell/domain/pattern"
	"stepwell/worker/effect"
)

// refreshSecondsMax is the longest wait of a page that only sends its reader on. One that waits longer is there to be read.
const refreshSecondsMax = 15

var (
	refreshElement = lazySelector(`meta[http-equiv="refresh" i]:not(template *)`)
	baseElement    = lazySelector(`base[href]`)
	// refreshContent captures the seconds, and then the address in one of three forms of quoting.
	refreshContent = pattern.Lazy(`(?is)^\s*([\d.]+)[\s;,]+(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.*))`)
)

// refreshTarget returns where a page sends its reader by a meta refresh or a Refresh header, or "" if it does not.
func refreshTarget(address *url.URL, response effect.Response) string {
	page := fetched(address.String(), response)
	content := response.Header.Get("Refresh")
	if !page.isPage || content == "" && !strings.Contains(strings.ToLower(page.source), "refresh") {
		return ""
	}
	tree, err := page.parse()
	if err != nil {
		// The checks meet the same error, and leave the page to a mentor.
		return ""
	}
	seconds, location := readRefresh(cmp.Or(content, attribute(refreshElement().MatchFirst(tree), "content")))
	if location == "" || seconds > refreshSecondsMax && mainText(tree) != "" {
		return ""
	}
	base, err := address.Parse(attribute(baseElement().MatchFirst(tree), "href"))
	if err != nil {
		base = address
	}
	target, err := base.Parse(location)
	if err != nil {
		// A browser stays on the page too.
		return ""
	}
	if target.Scheme == address.Scheme && target.Host == address.Host && target.RequestURI() == address.RequestURI() {
		// The page only reloads itself.
		return ""
	}
	return target.String()
}

func readRefresh(content string) (seconds float64, location string) {
	match := refreshContent().FindStringSubmatch(content)
	if match == nil {
		return 0, ""
	}
	// Digits and dots that make no number count as no wait.
	seconds, _ = strconv.ParseFloat(match[1], 64)
	return seconds, strings.TrimSpace(match[2] + match[3] + match[4])
}

// attribute returns "" if the element is nil or has no such attribute.
func attribute(element *html.Node, name string) string {
	if element == nil {
		return ""
	}
	for _, attr := range element.Attr {
		if attr.Key == name {
			return attr.Val
		}
	}
	return ""
}
