package verify

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/record"
	"stepwell/worker/effect"
)

// The media types of GitHub's API.
const (
	gitHubJSON = "application/vnd.github+json"
	gitHubRaw  = "application/vnd.github.raw+json"
)

var repositoryPath = regexp.MustCompile(`^/([A-Za-z0-9][\w-]*/[\w.-]*[\w-][\w.-]*?)(?:\.git)?(?:/|$)`)

// repositoryOf returns the owner/name that a link to GitHub is about.
func repositoryOf(address *url.URL) (string, bool) {
	host := strings.TrimPrefix(strings.ToLower(address.Host), "www.")
	match := repositoryPath.FindStringSubmatch(address.Path)
	if host != "github.com" || match == nil {
		return "", false
	}
	return strings.TrimSuffix(match[1], ".git"), true
}

// openRepository reads a public repository's default branch: its list of files, its README and its index.html.
func (r *run) openRepository(ctx context.Context, link, repository string) (*material, error) {
	const filesMax = 1000
	about, err := r.askGitHub(ctx, repository, gitHubJSON)
	switch {
	case err != nil:
		return nil, err
	case about == nil:
		return nil, dead(record.LinkNotFound, http.StatusNotFound)
	case gjson.GetBytes(about, "private").Bool(): // our token can see it, and the public cannot
		return nil, dead(record.LinkNotPublic, http.StatusOK)
	}
	branch := gjson.GetBytes(about, "default_branch").Str
	tree, err := r.askGitHub(ctx, repository+"/git/trees/"+url.PathEscape(branch)+"?recursive=1", gitHubJSON)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, path := range gjson.GetBytes(tree, `tree.#(type=="blob")#.path`).Array() {
		files = append(files, path.Str)
	}
	m := &material{Snapshot: record.Snapshot{URL: link, MediaType: "text/plain"}}
	listing := strings.Join(files[:min(len(files), filesMax)], "\n")
	m.source = fmt.Sprintf("Last push: %s\n\nFiles:\n%s\n", gjson.GetBytes(about, "pushed_at").Str, listing)
	readme := slices.IndexFunc(files, func(path string) bool {
		return strings.HasPrefix(strings.ToLower(path), "readme") && !strings.Contains(path, "/")
	})
	for _, i := range []int{readme, slices.Index(files, "index.html")} {
		if i < 0 {
			continue
		}
		content, err := r.askGitHub(ctx, repository+"/contents/"+url.PathEscape(files[i]), gitHubRaw)
		if err != nil {
			return nil, err
		}
		text := decode(content, "")
		if m.source += "\n" + files[i] + ":\n" + text + "\n"; i != readme {
			m.markup = text
		}
	}
	return m, nil
}

// askGitHub returns nil for what is not there. Being limited or refused says nothing of the learner,
// so every other trouble is ours.
func (r *run) askGitHub(ctx context.Context, path, media string) ([]byte, error) {
	address, err := url.Parse(r.GitHubAPI + "/repos/" + path)
	if err != nil {
		return nil, err
	}
	if r.timeLeft() <= 0 {
		return nil, errOutOfTime
	}
	header := map[string]string{"Accept": media}
	if r.GitHubToken != "" {
		header["Authorization"] = "Bearer " + r.GitHubToken
	}
	response, _, err := r.follow(ctx, address, header, func(hop *url.URL) (string, bool) { // the token goes nowhere else
		return hop.String(), hop.Scheme == address.Scheme && hop.Host == address.Host
	})
	switch {
	case err != nil:
		return nil, &effect.PassingError{Reason: "GitHub could not be reached"}
	case response.Status == http.StatusNotFound || response.Status == http.StatusConflict: // an empty repository has no tree
		return nil, nil
	case response.TooLarge:
		return nil, effect.UnusableError("the repository is too large to check")
	case response.OK():
		return append([]byte{}, response.Body...), nil
	case response.Status == http.StatusForbidden || response.Status == http.StatusTooManyRequests:
		// GitHub asks for a minute at least, which is longer than a learner should wait for a mentor to be called.
		return nil, effect.UnusableError("GitHub's rate limit was reached; setting GITHUB_TOKEN raises it")
	default:
		return nil, &effect.PassingError{Reason: fmt.Sprintf("GitHub answered HTTP %d", response.Status)}
	}
}
