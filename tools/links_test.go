package tools_test

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var (
	fencedCode = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	inlineCode = regexp.MustCompile("`[^`\n]*`")
	link       = regexp.MustCompile(`(?:\]\(|<img src=")([^)"\s]+)`)
	heading    = regexp.MustCompile(`(?m)^#+ (.+)$`)
	// GitHub leaves these characters out of a heading's anchor.
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

// brokenLinks returns each relative link in the manual that leads to no file, or to no heading in its file.
func brokenLinks(t *testing.T, files fs.FS) []string {
	t.Helper()
	var broken []string
	for _, page := range manualPages(t, files) {
		prose := inlineCode.ReplaceAllString(withoutFencedCode(t, files, page), "")
		for _, match := range link.FindAllStringSubmatch(prose, -1) {
			target := match[1]
			if !strings.Contains(target, ":") && !resolves(t, files, page, target) {
				broken = append(broken, fmt.Sprintf("%s: %s", page, target))
			}
		}
	}
	return broken
}

func manualPages(t *testing.T, files fs.FS) []string {
	t.Helper()
	pages := []string{"README.md", "CHANGELOG.md"}
	err := fs.WalkDir(files, "docs", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".md" {
			pages = append(pages, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func resolves(t *testing.T, files fs.FS, page, target string) bool {
	t.Helper()
	relative, anchor, hasAnchor := strings.Cut(target, "#")
	file := page
	if relative != "" {
		file = path.Join(path.Dir(page), relative)
	}
	if _, err := fs.Stat(files, file); err != nil {
		return false
	}
	return !hasAnchor || slices.Contains(anchorsOf(t, files, file), anchor)
}

func anchorsOf(t *testing.T, files fs.FS, page string) []string {
	t.Helper()
	var anchors []string
	for _, match := range heading.FindAllStringSubmatch(withoutFencedCode(t, files, page), -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func withoutFencedCode(t *testing.T, files fs.FS, page string) string {
	t.Helper()
	text, err := fs.ReadFile(files, page)
	if err != nil {
		t.Fatal(err)
	}
	return fencedCode.ReplaceAllString(string(text), "")
}

func TestEveryLinkInTheManualResolves(t *testing.T) {
	for _, broken := range brokenLinks(t, os.DirFS("..")) {
		t.Errorf("this link leads nowhere: %s", broken)
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	files := fstest.MapFS{
		"README.md":       {Data: []byte("[a](docs/start/a.md#1-run-make-dev) [b](docs/b.md) [c](https://example.org) `[d](d)`")},
		"CHANGELOG.md":    {Data: []byte(`[folder](docs/start) <img src="gone.png">`)},
		"docs/start/a.md": {Data: []byte("## 1. Run `make dev`\n[up](../../README.md) [here](#comment)\n```\n# Comment\n[e](e)\n```\n")},
	}
	want := []string{"README.md: docs/b.md", "CHANGELOG.md: gone.png", "docs/start/a.md: #comment"}
	if got := brokenLinks(t, files); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
