package llm

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"strings"

	"stepwell/domain/encode"
)

//go:embed prompts/*.md
var promptFiles embed.FS

// prompt is a file of instructions. Its version is a digest, so that no edit can go unrecorded.
type prompt struct{ name, version, text string }

func loadPrompt(name string) prompt {
	text, err := promptFiles.ReadFile("prompts/" + name + ".md")
	if err != nil {
		panic(err) // it is compiled in
	}
	sum := sha256.Sum256(text)
	return prompt{name, fmt.Sprintf("%s@%x", name, sum[:4]), string(text)}
}

// schema is a JSON Schema in the subset that every provider takes: all members required, no
// references and no lengths. It is kept as text, since models write members in the schema's order.
type schema string

type member struct {
	name   string
	schema schema
}

const (
	textSchema  schema = `{"type":"string"}`
	shareSchema schema = `{"type":"number","minimum":0,"maximum":1}`
)

func oneOf(values ...string) schema {
	return schema(`{"type":"string","enum":` + string(encode.JSON(values)) + `}`)
}

func object(members ...member) schema {
	var names, properties []string
	for _, m := range members {
		names, properties = append(names, m.name), append(properties, string(encode.JSON(m.name))+":"+string(m.schema))
	}
	return schema(fmt.Sprintf(`{"type":"object","properties":{%s},"required":%s,"additionalProperties":false}`,
		strings.Join(properties, ","), encode.JSON(names)))
}

// MarshalJSON implements json.Marshaler.
func (s schema) MarshalJSON() ([]byte, error) { return []byte(s), nil }
