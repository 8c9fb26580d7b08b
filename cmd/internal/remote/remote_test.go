package remote_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"stepwell/cmd/internal/remote"
)

func clientOf(t *testing.T, serve http.HandlerFunc) *remote.Client {
	t.Helper()
	server := httptest.NewServer(serve)
	t.Cleanup(server.Close)
	client, err := remote.New(server.URL, "token")
	if err != nil {
		t.Fatal(err)
	}
	client.Retries = 1
	return client
}

func TestOnlyPassingFaultsAreTriedAgain(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		status int
		code   string
		tries  int
	}{{503, "database_unavailable", 2}, {429, "rate_limited", 2}, {503, "misconfigured", 1}, {422, "invalid", 1}, {302, "", 1}} {
		tries := 0
		client := clientOf(t, func(w http.ResponseWriter, _ *http.Request) {
			tries++
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(c.status)
			fmt.Fprintf(w, `{"code":%q}`, c.code)
		})
		_, err := client.Call(t.Context(), http.MethodGet, "/v1/health", nil, nil)
		if tries != c.tries || remote.Code(err) != c.code || errors.Is(err, remote.ErrUnavailable) != (c.tries > 1) {
			t.Errorf("%v: %d tries gave %v", c, tries, err)
		}
	}
}

func TestADownloadIsWholeThoughAPartBreaksOff(t *testing.T) {
	t.Parallel()
	broken := false
	client := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.FormValue("after") == "":
			w.Header().Set("Link", `</file?parts=true&after=2>; rel="next"`)
			fmt.Fprint(w, "one ")
		case !broken:
			broken = true
			w.Header().Set("Content-Length", "3")
			fmt.Fprint(w, "t")
		default:
			fmt.Fprint(w, "two")
		}
	})
	var file strings.Builder
	if err := client.Download(t.Context(), "/file", &file); err != nil || file.String() != "one two" {
		t.Errorf("got %q, %v", file.String(), err)
	}
}

func TestTheTokenNeverTravelsUnencrypted(t *testing.T) {
	t.Parallel()
	for address, allowed := range map[string]bool{"http://school.example": false, "school.example": false, "https://school.example/": true} {
		if _, err := remote.New(address, "token"); (err == nil) != allowed {
			t.Errorf("%s: %v", address, err)
		}
	}
}
