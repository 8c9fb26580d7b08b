package verify

import (
	"context"
	"net/http"

	"stepwell/worker/effect"
)

// ProbeGitHub finds out whether GitHub takes the token. It asks for the rate limit, which does not count against it.
func (v *Verifier) ProbeGitHub(ctx context.Context) effect.Finding {
	const replyBytesMax = 64 << 10
	if v.GitHubToken == "" {
		return effect.Doubtful.Because("GITHUB_TOKEN is not set, so links to repositories may meet GitHub's rate limit and go to mentors")
	}
	response, err := v.Fetch(ctx, effect.Request{
		Method:   http.MethodGet,
		URL:      v.GitHubAPI + "/rate_limit",
		Header:   map[string]string{"Accept": gitHubJSON, "Authorization": "Bearer " + v.GitHubToken},
		Timeout:  linkTimeout,
		BytesMax: replyBytesMax,
	})
	switch {
	case err != nil:
		return effect.Doubtful.Because("GitHub could not be reached")
	case response.Status == http.StatusUnauthorized:
		return effect.Broken.Because("GitHub refuses GITHUB_TOKEN, which may have expired")
	case response.OK(), response.Status == http.StatusNotFound:
		// A GitHub Enterprise server with no rate limit answers 404.
		return effect.Sound.Because("GitHub takes the token")
	default:
		return effect.Doubtful.Because("GitHub answered HTTP %d", response.Status)
	}
}
