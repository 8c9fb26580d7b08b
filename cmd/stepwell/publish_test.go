package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

func TestPruningSparesWhatADraftMayUse(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		draft, said string
		removed     int32
	}{
		"no draft":             {`{"version":1}`, "removed 1 file", 1},
		"an edit":              {`{"version":1,"changes":1}`, "Publish or discard that draft", 0},
		"a machine's drafting": {`{"version":1,"machineDrafted":1}`, "Publish or discard that draft", 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var removed atomic.Int32
			routes := http.NewServeMux()
			routes.Handle("GET /v1/courses/maps/draft", replyWith(c.draft))
			routes.Handle("GET /v1/courses/maps/files", replyWith(`{"items":[{"name":"uploaded.png"}]}`))
			routes.Handle("PUT /v1/courses/maps", replyWith(`{"id":"maps","version":2}`))
			routes.HandleFunc("DELETE /v1/courses/maps/files/uploaded.png", func(http.ResponseWriter, *http.Request) { removed.Add(1) })
			server := httptest.NewServer(routes)
			defer server.Close()

			var said strings.Builder
			con := console{out: &said, err: &said, bars: io.Discard}
			start := initCommand{Folder: t.TempDir(), ID: "maps", Language: "en"}
			if err := start.Run(con); err != nil {
				t.Fatal(err)
			}
			vars := filepath.Join(t.TempDir(), "vars")
			if err := os.WriteFile(vars, []byte("ADMIN_TOKEN=secret"), privateMode); err != nil {
				t.Fatal(err)
			}

			publish := publishCommand{Path: start.Folder, Prune: true, service: service{URL: server.URL, Vars: vars}}
			if err := publish.Run(t.Context(), con); err != nil {
				t.Fatal(err)
			}
			if removed.Load() != c.removed {
				t.Errorf("it removed %d files, want %d", removed.Load(), c.removed)
			}
			for _, want := range []string{"maps is at version 2", c.said} {
				if !strings.Contains(said.String(), want) {
					t.Errorf("it did not say %q, but:\n%s", want, &said)
				}
			}
		})
	}
}

func replyWith(body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) }
}
