package api

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/event"
	"stepwell/worker/auth"
)

func described(t *testing.T) gjson.Result {
	t.Helper()
	reply, err := describeAPI(new(Edge), request{})
	if err != nil {
		t.Fatal(err)
	}
	return gjson.Parse(reply.Body)
}

func wantSame(t *testing.T, inCode, inFile []string) {
	t.Helper()
	for _, name := range inCode {
		if !slices.Contains(inFile, name) {
			t.Errorf("openapi.yaml lacks %s", name)
		}
	}
	for _, name := range inFile {
		if !slices.Contains(inCode, name) {
			t.Errorf("openapi.yaml has %s, and the code does not", name)
		}
	}
}

func TestTheOpenAPIFileHasEveryRouteAndNoOther(t *testing.T) {
	t.Parallel()
	byPattern := map[string]route{}
	for _, r := range routes {
		byPattern[r.method+" "+r.path] = r
	}
	var listed []string
	for path, item := range described(t).Get("paths").Map() {
		for method, operation := range item.Map() {
			if method == "parameters" {
				continue
			}
			pattern := strings.ToUpper(method) + " " + path
			listed = append(listed, pattern)
			r := byPattern[pattern]
			if operation.Get("requestBody").Exists() != (r.body.bytesMax > 0) ||
				operation.Get("security").Exists() != (r.action == auth.Public) {
				t.Errorf("openapi.yaml and the code differ on whether %s takes a body or a token", pattern)
			}
		}
	}
	wantSame(t, slices.Collect(maps.Keys(byPattern)), listed)
}

func TestTheOpenAPIFileHasEveryEventAndNoOther(t *testing.T) {
	t.Parallel()
	schemas := described(t).Get("components.schemas")
	var listed []string
	for _, variant := range schemas.Get("Event.oneOf").Array() {
		name := strings.TrimPrefix(variant.Get("$ref").Str, "#/components/schemas/")
		for _, kind := range schemas.Get(name + ".properties.type.enum").Array() {
			listed = append(listed, kind.Str)
		}
	}
	wantSame(t, event.Types(), listed)
}
