package draft

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/encode"
)

// Content is an item as JSON. It is empty if there is no such item.
type Content string

// MarshalJSON implements json.Marshaler.
func (c Content) MarshalJSON() ([]byte, error) { return []byte(c), nil }

func (c Content) get(path string) gjson.Result { return gjson.Get(string(c), path) }

// Revision tells this content from any other, whatever its spacing and the order of its keys. It is empty if the content is.
func (c Content) Revision() string {
	if c == "" {
		return ""
	}
	return digestOf(encode.AppendCanonical(nil, gjson.Parse(string(c))))
}

func digestOf(data []byte) string {
	const bytesKept = 12
	sum := sha256.Sum256(data)
	return base64.RawURLEncoding.EncodeToString(sum[:bytesKept])
}

func contentOf(value any) Content { return Content(encode.JSON(value)) }

// with returns an object in which a member has a value. An empty value takes the member out.
func (c Content) with(name string, value any) Content {
	members := map[string]Content{}
	for key, member := range gjson.Parse(string(c)).ForEach {
		members[key.Str] = Content(member.Raw)
	}
	members[name] = contentOf(value)
	if slices.Contains([]Content{"null", `""`, "[]"}, members[name]) {
		delete(members, name)
	}
	return contentOf(members)
}

func (c Content) list(name string) []Content {
	var items []Content
	for _, item := range c.get(name).Array() {
		items = append(items, Content(item.Raw))
	}
	return items
}

// madeID returns an id that is the same for the same words.
func madeID(prefix, words string) string {
	return fmt.Sprintf("%s-%.5x", prefix, sha256.Sum256([]byte(words)))
}

func textsOf(list gjson.Result) []string {
	var texts []string
	for _, item := range list.Array() {
		texts = append(texts, item.Str)
	}
	return texts
}
