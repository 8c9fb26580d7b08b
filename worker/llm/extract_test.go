package llm

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestFindObject(t *testing.T) {
	t.Parallel()
	const answer = `{"a": {"b": "}</think>"}}`
	const fenced = "```json\n" + answer + "\n```"
	for _, reply := range []string{
		answer,
		fenced,
		`<think>maybe {"a": 0}</think>` + "\n" + fenced,
		`They wrote {"a": 1} and {oops. So: ` + answer + " Done.",
	} {
		if got, err := findObject(reply); err != nil || got.Raw != answer {
			t.Errorf("%q: %s, %v", reply, got.Raw, err)
		}
	}
	for _, reply := range []string{
		"",
		"no",
		"[1]",
		`<think>{"a": 1}`,
		strings.Repeat("{", 1e6),
		`{"a":` + strings.Repeat("[", 99) + strings.Repeat("]", 99) + "}",
	} {
		if got, err := findObject(reply); err == nil {
			t.Errorf("%.60q: found %s", reply, got.Raw)
		}
	}
}

func FuzzFindObject(f *testing.F) {
	f.Add("<think>{}</think>```{\"a\":1}```")
	f.Fuzz(func(t *testing.T, reply string) {
		if got, err := findObject(reply); err == nil && (!got.IsObject() || !gjson.Valid(got.Raw) || !strings.Contains(reply, got.Raw)) {
			t.Fatalf("found %q in %q", got.Raw, reply)
		}
	})
}
