package verify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/record"
	"stepwell/worker/effect"
)

// The media types of GitHub's API.
const (
	gitHubJSON = "application/vnd.github+json"
	gitHubRaw  = "application/vnd.github.raw+json"
)

// refPartsMax bounds the parts between slashes in a branch's name, since each costs a call to find.
const refPartsMax = 6

var errRepositoryTooLarge = effect.UnusableError("the repository is too large to check")

// checkout is a repository as it is on one branch, tag or commit.
type checkout struct {
	repository string
	ref        string
	// files holds the path of every file.
	files []string
}

// openRepository reads the branch, the folder or the file that a link names in a public repository.
func (r *run) openRepository(ctx context.Context, address string, link gitHubLink) (*material, error) {
	about, err := r.askGitHub(ctx, link.repository, gitHubJSON)
	switch {
	case err != nil:
		return nil, err
	case about == nil:
		return nil, deadLink(record.LinkNotFound, http.StatusNotFound)
	case gjson.GetBytes(about, "private").Bool():
		// The operator's token can see it, and the public cannot.
		return nil, deadLink(record.LinkNotPublic, http.StatusOK)
	}
	lastPush := gjson.GetBytes(about, "pushed_at").Str
	if link.showsNoFiles {
		m := &material{Snapshot: record.Snapshot{URL: address, MediaType: "text/plain"}}
		m.setSource("Last push: " + lastPush + "\n")
		m.unreadable = effect.UnusableError("a link leads to a page of GitHub that is not a branch, a folder or a file")
		return m, nil
	}
	c, target, err := r.checkOut(ctx, link, gjson.GetBytes(about, "default_branch").Str)
	if err != nil {
		return nil, err
	}
	if slices.Contains(c.files, target) {
		return r.openFile(ctx, address, c, target)
	}
	return r.openFolder(ctx, address, c, target, lastPush)
}

// checkOut finds the branch, tag or commit that a link names, and returns the path that follows it in the link.
func (r *run) checkOut(ctx context.Context, link gitHubLink, defaultBranch string) (c checkout, target string, err error) {
	c = checkout{repository: link.repository, ref: defaultBranch}
	if link.place == "" {
		// An empty repository has no branch yet, and so no files.
		c.files, _, err = r.listFiles(ctx, c)
		return c, "", err
	}
	// Git allows no branch a/b beside a branch a, so the first that exists is the one.
	parts := strings.Split(link.place, "/")
	for i := range min(len(parts), refPartsMax) {
		c.ref = path.Join(parts[:i+1]...)
		var exists bool
		c.files, exists, err = r.listFiles(ctx, c)
		if exists || err != nil {
			return c, path.Join(parts[i+1:]...), err
		}
	}
	return c, "", deadLink(record.LinkNotFound, http.StatusNotFound)
}

func (r *run) listFiles(ctx context.Context, c checkout) (files []string, exists bool, err error) {
	tree, err := r.askGitHub(ctx, c.repository+"/git/trees/"+url.PathEscape(c.ref)+"?recursive=1", gitHubJSON)
	if err != nil {
		return nil, false, err
	}
	if gjson.GetBytes(tree, "truncated").Bool() {
		return nil, false, errRepositoryTooLarge
	}
	for _, file := range gjson.GetBytes(tree, `tree.#(type=="blob")#.path`).Array() {
		files = append(files, file.Str)
	}
	return files, tree != nil, nil
}

// openFolder reads a folder's list of files, its README and its index.html. The top folder's path is empty.
func (r *run) openFolder(ctx context.Context, address string, c checkout, folder, lastPush string) (*material, error) {
	const listedFilesMax = 1000
	files := c.filesIn(folder)
	if folder != "" && len(files) == 0 {
		return nil, deadLink(record.LinkNotFound, http.StatusNotFound)
	}
	var source strings.Builder
	listing := strings.Join(files[:min(len(files), listedFilesMax)], "\n")
	fmt.Fprintf(&source, "Last push: %s\n\nFiles:\n%s\n", lastPush, listing)

	m := &material{Snapshot: record.Snapshot{URL: address, MediaType: "text/plain"}}
	for _, name := range filesToRead(files) {
		file, err := r.openFile(ctx, address, c, path.Join(folder, name))
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&source, "\n%s:\n%s\n", name, file.source)
		m.doubt = cmp.Or(m.doubt, file.doubt, file.unreadable)
		if name == indexPage {
			m.markup = file.source
		}
	}
	m.setSource(source.String())
	return m, nil
}

// filesIn returns the paths of the files in a folder and below it, counted from that folder.
func (c checkout) filesIn(folder string) []string {
	if folder == "" {
		return c.files
	}
	var files []string
	for _, file := range c.files {
		if rest, inside := strings.CutPrefix(file, folder+"/"); inside {
			files = append(files, rest)
		}
	}
	return files
}

// openFile reads a file as if a web server had sent it.
func (r *run) openFile(ctx context.Context, address string, c checkout, file string) (*material, error) {
	contents := url.URL{Path: c.repository + "/contents/" + file, RawQuery: "ref=" + url.QueryEscape(c.ref)}
	content, err := r.askGitHub(ctx, contents.String(), gitHubRaw)
	if err != nil {
		return nil, err
	}
	if content == nil {
		return nil, &effect.PassingError{Reason: "the repository changed while it was read"}
	}
	header := http.Header{"Content-Type": {contentTypeOf(file, content)}}
	return fetched(address, effect.Response{Header: header, Body: content}), nil
}

// contentTypeOf says UTF-8 wherever the content allows it, as GitHub does when it serves a file.
func contentTypeOf(file string, content []byte) string {
	if utf8.Valid(content) {
		return mediaTypeOf(file) + "; charset=utf-8"
	}
	if sniffed := http.DetectContentType(content); !textualType().MatchString(sniffed) {
		return sniffed
	}
	return mediaTypeOf(file)
}

const indexPage = "index.html"

// filesToRead returns the README and the index page, as far as the folder itself has them.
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

func isReadme(file string) bool {
	return strings.HasPrefix(strings.ToLower(file), "readme") && !strings.Contains(file, "/")
}

// askGitHub returns nil for what is not there. It never reports a dead link,
// since being limited or refused by GitHub says nothing of the learner's work.
func (r *run) askGitHub(ctx context.Context, resource, media string) ([]byte, error) {
	address, err := url.Parse(r.GitHubAPI + "/repos/" + resource)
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
	response, _, err := r.follow(ctx, address, header, sameOrigin, redirectTarget)
	switch {
	case errors.Is(err, errBusy):
		return nil, err
	case err != nil:
		return nil, &effect.PassingError{Reason: "GitHub could not be reached"}
	case response.Status == http.StatusNotFound || response.Status == http.StatusConflict:
		// GitHub answers 409 for the tree of an empty repository.
		return nil, nil
	case response.TooLarge:
		return nil, errRepositoryTooLarge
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
