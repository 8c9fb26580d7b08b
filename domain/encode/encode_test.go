package encode_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/document"
	"stepwell/domain/encode"
)

func TestChunksFitAndKeepCharactersWhole(t *testing.T) {
	text := strings.Repeat("aé\uFEFF語😀", 50)
	for size := utf8.UTFMax; size < 40; size++ {
		chunks := encode.Chunks(text, size)
		for _, chunk := range chunks {
			if len(chunk) > size || !utf8.ValidString(chunk) {
				t.Fatalf("size %d gave the chunk %q", size, chunk)
			}
		}
		if strings.Join(chunks, "") != text {
			t.Fatalf("size %d lost text", size)
		}
	}
}

func FuzzCanonical(f *testing.F) {
	f.Add(`{"b": [1, {"y": null, "x": "\u00e9"}], "a": {}}`)
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := document.ParseJSON([]byte(text))
		var before, after any
		// gjson and encoding/json replace a lone surrogate differently.
		if err != nil || json.Unmarshal([]byte(text), &before) != nil || strings.Contains(strings.ToLower(text), `\ud`) {
			return
		}
		canonical := encode.AppendCanonical(nil, doc.Root())
		if err := json.Unmarshal(canonical, &after); err != nil || !reflect.DeepEqual(before, after) {
			t.Fatalf("%s became %s: %v", text, canonical, err)
		}
		if again := encode.AppendCanonical(nil, gjson.ParseBytes(canonical)); string(again) != string(canonical) {
			t.Fatalf("%s became %s", canonical, again)
		}
	})
}
