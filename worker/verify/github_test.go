package verify

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"stepwell/domain/encode"
	"stepwell/worker/effect"
)

var branches = map[string]map[string]string{
	"main": {
		"index.html":         "<h1>Root</h1>",
		"week2/index.html":   "<h1>Ohm&rsquo;s <b>law</b></h1>",
		"week20/index.html":  "<h1>Later</h1>",
		"tuần 3/a#1.html":    "<h1>Third</h1><!-- Hidden -->",
		"old/index.html":     "<meta charset=shift_jis><h1>\x8e\x84\x82\xcc\x92\xeb</h1>",
		"unknown/README.md":  "caf\xe9",
		"pictures/plant.png": "\x89PNG\r\n\x1a\n",
	},
	"feature/ann/site": {"index.html": "<h1>Branch</h1>", "docs/README.md": "Manual"},
}

// gitHub answers for the repository ann/site as GitHub's API does.
func gitHub(address string) effect.Response {
	request, _ := url.Parse(address)
	reply := func(body []byte) effect.Response { return effect.Response{Status: http.StatusOK, Body: body} }
	resource := strings.TrimPrefix(request.Path, "/repos/ann/site")
	if resource == "" {
		return reply([]byte(`{"default_branch": "main"}`))
	}
	if files, exists := branches[strings.TrimPrefix(resource, "/git/trees/")]; exists {
		var tree []map[string]string
		for path := range files {
			tree = append(tree, map[string]string{"type": "blob", "path": path})
		}
		return reply(encode.JSON(map[string]any{"tree": tree}))
	}
	if content, exists := branches[request.Query().Get("ref")][strings.TrimPrefix(resource, "/contents/")]; exists {
		return reply([]byte(content))
	}
	return effect.Response{Status: http.StatusNotFound}
}

func TestWhatALinkToGitHubNamesIsMarked(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ path, phrase, want string }{
		{".git", "Root", met},
		{"/tree/main", "Root", met},
		{"/tree/main/week2/", "Ohm's law", met},
		{"/tree/main/week2", "Root", unmet},
		{"/tree/main/week2", "Later", unmet},
		{"/blob/main/week2/index.html?plain=1", "Ohm's law", met},
		{"/blob/main/tu%E1%BA%A7n%203/a%231.html", "Third", met},
		{"/blob/main/tu%E1%BA%A7n%203/a%231.html", "Hidden", unmet},
		{"/tree/feature/ann/site", "Branch", met},
		{"/tree/feature%2Fann%2Fsite/docs", "Manual", met},
		{"/raw/refs/heads/feature/ann/site/index.html", "Branch", met},
		{"/tree/main/old", "私の庭", met},
		{"/tree/main/unknown", "café", toMentor},
		{"/blob/main/pictures/plant.png", "Root", toMentor},
		{"/pull/3", "Root", toMentor},
		{"/tree/main/week", "Root", dead},
		{"/blob/main/week2/about.html", "Root", dead},
		{"/tree/feature", "Root", dead},
	} {
		if got := fate(inspectLink(t, "https://github.com/ann/site"+c.path, gitHub, contains(c.phrase))); got != c.want {
			t.Errorf("%q at %s is %s, want %s", c.phrase, c.path, got, c.want)
		}
	}
}
