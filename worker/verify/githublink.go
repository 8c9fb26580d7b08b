package verify

import (
	"net/url"
	"path"
	"strings"

	"stepwell/domain/pattern"
)

var (
	repositoryPath = pattern.Lazy(`^/([A-Za-z0-9][\w-]*/[\w.-]*[\w-][\w.-]*?)(?:\.git)?(?:/(.*))?$`)
	// filesView matches the pages of a repository that show its files as they are on a branch, a tag or a commit.
	filesView = pattern.Lazy(`^(?:tree|blob|raw|blame|edit|commits?|releases/tag)/(?:refs/(?:heads|tags)/)?(.+)$`)
)

// gitHubLink is what a link to GitHub names.
type gitHubLink struct {
	// repository is OWNER/NAME.
	repository string
	// place is a branch, a tag or a commit, and then any path in it. Only the repository can tell where
	// the one ends, since a branch may have slashes too. It is empty for the top of the default branch.
	place string
	// showsNoFiles is set for a pull request, a wiki and the like.
	showsNoFiles bool
}

// readGitHubLink returns false for a link that is not to a repository on GitHub.
func readGitHubLink(address *url.URL) (gitHubLink, bool) {
	host := strings.TrimPrefix(strings.ToLower(address.Host), "www.")
	match := repositoryPath().FindStringSubmatch(path.Clean(address.Path))
	if host != "github.com" || match == nil {
		return gitHubLink{}, false
	}
	link := gitHubLink{repository: strings.TrimSuffix(match[1], ".git")}
	if view := filesView().FindStringSubmatch(match[2]); view != nil {
		link.place = view[1]
	} else {
		link.showsNoFiles = match[2] != ""
	}
	return link, true
}
