package verify

import (
	"context"
	"net/http"
	"strings"
	"testing"

	"stepwell/worker/effect"
)

func TestTheChecksNameAMissingOrRefusedGitHubToken(t *testing.T) {
	t.Parallel()
	gitHub := func(_ context.Context, r effect.Request) (effect.Response, error) {
		if r.Header["Authorization"] != "Bearer valid" {
			return effect.Response{Status: http.StatusUnauthorized}, nil
		}
		return effect.Response{Status: http.StatusOK}, nil
	}
	for token, want := range map[string]effect.Health{"": effect.Doubtful, "stale": effect.Broken, "valid": effect.Sound} {
		got := (&Verifier{Fetch: gitHub, GitHubToken: token}).ProbeGitHub(t.Context())
		if got.Status != want || strings.Contains(got.Detail, "GITHUB_TOKEN") == (want == effect.Sound) {
			t.Errorf("with the token %q: %+v", token, got)
		}
	}
}
