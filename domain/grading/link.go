package grading

import (
	"net/url"
	"strings"
	"unicode"

	"stepwell/domain/fault"
)

const linkBytesMax = 2000

// ReadLink reads a web address as people paste it, with or without https://.
func ReadLink(typed string) (string, error) {
	text := strings.TrimFunc(typed, surroundsLink)
	if len(text) > linkBytesMax {
		return "", fault.Value(fault.TooLong, "may have at most %d bytes", linkBytesMax)
	}
	bare := !strings.Contains(text, "://")
	if bare {
		text = "https://" + text
	}
	link, err := url.Parse(text)
	if err != nil || !isWebAddress(link) || bare && !looksLikeSite(link) {
		return "", fault.Value(fault.NotALink, "%s is not a web address like https://example.org/page", fault.Quote(typed))
	}
	if link.User != nil {
		return "", fault.Value(fault.NotALink, "must open for anyone, so it cannot hold a user name or password")
	}
	link.Fragment = ""
	return link.String(), nil
}

// surroundsLink reports whether a character comes along when a link is copied from a mail or a chat.
func surroundsLink(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '<' || r == '>'
}

func isWebAddress(link *url.URL) bool {
	return (link.Scheme == "http" || link.Scheme == "https") && link.Hostname() != ""
}

// looksLikeSite tells an address that was typed with no scheme from a single word or a mail address.
func looksLikeSite(link *url.URL) bool {
	return strings.Contains(link.Hostname(), ".") && link.User == nil
}
