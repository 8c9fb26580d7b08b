package llm

import (
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

func TestFindObject(t *testing.T) {
	const answer = `{"a": {"b": "}</think>"}}`
	for reply, found := range map[string]bool{
		answer: true, "<think>maybe {\"a\": 0}</think>\n```json\n" + answer + "\n```": true,
		"```json\n" + answer + "\n```": true, `They wrote {"a": 1} and {oops. So: ` + answer + " Done.": true,
		"": false, "no": false, "[1]": false, `<think>{"a": 1}`: false, strings.Repeat("{", 1e6): false, `{"a":` + strings.Repeat("[", 99) + strings.Repeat("]", 99) + "}": false,
	} {
		if got, err := findObject(reply); (err == nil) != found || found && got.Raw != answer {
			t.Errorf("%.60q: %s, %v", reply, got.Raw, err)
		}
	}
}

func TestQuotes(t *testing.T) {
	const work = "<p>Half a <b>cup</b> &amp; a\n  spoon</p>"
	for quote, want := range map[string]bool{"half a cup & a spoon": true, "<b>cup</b>": true, "a": false, "": false, "two cups": false} {
		if got := quotes(work, quote); got != want {
			t.Errorf("%q: %v", quote, got)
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
