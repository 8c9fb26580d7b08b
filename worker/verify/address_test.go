package verify

import (
	"net/url"
	"testing"
)

func TestPublicURL(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]string{
		"https://Example.ORG./a?b=c": "https://example.org/a?b=c",
		"http://ann.github.io:8080/": "http://ann.github.io:8080/",
		"https://пример.рф/":         "https://xn--e1afmkfd.xn--p1ai/",
		"https://1.example.org":      "https://1.example.org",

		"http://localhost":             "",
		"http://LOCALHOST.":            "",
		"http://app.localhost:3000":    "",
		"http://printer.local":         "",
		"http://intranet":              "",
		"http://db.internal":           "",
		"http://router.home.arpa":      "",
		"http://ｌｏｃａｌｈｏｓｔ":             "",
		"http://127.0.0.1":             "",
		"http://127.1":                 "",
		"http://2130706433":            "",
		"http://0x7f.0x1":              "",
		"http://0177.0.0.1":            "",
		"http://１２７。０。０。１":             "",
		"http://10.0.0.1":              "",
		"http://192.168.0.1.":          "",
		"http://169.254.0.1":           "",
		"http://192.0.2.1":             "",
		"http://[::1]":                 "",
		"http://[::ffff:127.0.0.1]":    "",
		"http://[fe80::1%25eth0]":      "",
		"http://example.org@localhost": "",
		"http://user:pw@example.org":   "",
		"ftp://example.org":            "",
		"file:///notes.txt":            "",
		"http:///x":                    "",
	} {
		parsed, err := url.Parse(link)
		if err != nil {
			t.Fatal(err)
		}
		if got, ok := publicURL(parsed); got != want || ok != (want != "") {
			t.Errorf("%s: %q, %v; want %q", link, got, ok, want)
		}
	}
}

func TestALinkToGitHubNamesItsRepository(t *testing.T) {
	t.Parallel()
	for link, want := range map[string]string{
		"https://github.com/ann/site":             "ann/site",
		"https://www.GitHub.com/ann/site.git":     "ann/site",
		"https://github.com/ann/a.b/tree/main/":   "ann/a.b",
		"https://github.com/ann":                  "",
		"https://github.com/ann/..":               "",
		"https://github.com.example.org/ann/site": "",
	} {
		parsed, _ := url.Parse(link)
		if got, _ := readGitHubLink(parsed); got.repository != want {
			t.Errorf("%s: %q, want %q", link, got.repository, want)
		}
	}
}
