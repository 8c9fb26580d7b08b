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
	const listedFilesMax = 1000
	about, err := r.askGitHub(ctx, repository, gitHubJSON)
	switch {
	case err != nil:
		return nil, err
	case about == nil:
		return nil, deadLink(record.LinkNotFound, http.StatusNotFound)
	case gjson.GetBytes(about, "private").Bool():
		// The operator's token can see it, and the public cannot.
		return nil, deadLink(record.LinkNotPublic, http.StatusOK)
	}
	files, err := r.listFiles(ctx, repository, gjson.GetBytes(about, "default_branch").Str)
	if err != nil {
		return nil, err
	}
	var source strings.Builder
	listing := strings.Join(files[:min(len(files), listedFilesMax)], "\n")
	fmt.Fprintf(&source, "Last push: %s\n\nFiles:\n%s\n", gjson.GetBytes(about, "pushed_at").Str, listing)

	m := &material{Snapshot: record.Snapshot{URL: link, MediaType: "text/plain"}}
	for _, file := range filesToRead(files) {
		content, err := r.askGitHub(ctx, repository+"/contents/"+url.PathEscape(file), gitHubRaw)
		if err != nil {
			return nil, err
		}
		// GitHub itself serves the files of a repository as UTF-8.
		text := decode(content, "text/plain; charset=utf-8")
		fmt.Fprintf(&source, "\n%s:\n%s\n", file, text)
		if file == indexPage {
			m.markup = text
		}
	}
	m.setSource(source.String())
	return m, nil
}

// listFiles returns the path of every file on a branch.
func (r *run) listFiles(ctx context.Context, repository, branch string) ([]string, error) {
	tree, err := r.askGitHub(ctx, repository+"/git/trees/"+url.PathEscape(branch)+"?recursive=1", gitHubJSON)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, path := range gjson.GetBytes(tree, `tree.#(type=="blob")#.path`).Array() {
		files = append(files, path.Str)
	}
	return files, nil
}

const indexPage = "index.html"

// filesToRead returns the README and the index page, as far as the top folder has them.
func filesToRead(files []string) []string {
	var chosen []string
	if i := slices.IndexFunc(files, isReadme); i >= 0 {
		chosen = append(chosen, files[i])
	}
	if slices.Contains(files, indexPage) {
		chosen = append(chosen, indexPage)
	}
	return chosen
}

func isReadme(path string) bool {
	return strings.HasPrefix(strings.ToLower(path), "readme") && !strings.Contains(path, "/")
}

// askGitHub returns nil for what is not there. It never reports a dead link,
// since being limited or refused by GitHub says nothing of the learner's work.
func (r *run) askGitHub(ctx context.Context, path, media string) ([]byte, error) {
	address, err := url.Parse(r.GitHubAPI + "/repos/" + path)
	if err != nil {
		return nil, err
	}
	if r.outOfTime() {
		return nil, errOutOfTime
	}
	header := map[string]string{"Accept": media}
	if r.GitHubToken != "" {
		header["Authorization"] = "Bearer " + r.GitHubToken
	}
	// A redirect may not take the token to another host.
	sameOrigin := func(hop *url.URL) (string, bool) {
		return hop.String(), hop.Scheme == address.Scheme && hop.Host == address.Host
	}
	response, _, err := r.follow(ctx, address, header, sameOrigin)
	switch {
	case err != nil:
		return nil, &effect.PassingError{Reason: "GitHub could not be reached"}
	case response.Status == http.StatusNotFound || response.Status == http.StatusConflict:
		// GitHub answers 409 for the tree of an empty repository.
		return nil, nil
	case response.TooLarge:
		return nil, effect.UnusableError("the repository is too large to check")
	case response.OK():
		// An empty file is there, so its content must not be nil.
		return append([]byte{}, response.Body...), nil
	case response.Status == http.StatusForbidden || response.Status == http.StatusTooManyRequests:
		// GitHub asks for a minute at least, which is longer than a learner should wait for a mentor to be called.
		return nil, effect.UnusableError("GitHub's rate limit was reached; setting GITHUB_TOKEN raises it")
	default:
		return nil, &effect.PassingError{Reason: fmt.Sprintf("GitHub answered HTTP %d", response.Status)}
	}
}
