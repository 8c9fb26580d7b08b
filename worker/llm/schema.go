package llm

import (
	"fmt"
	"strings"

	"stepwell/domain/encode"
)

// schema is a JSON Schema in the subset that every provider takes: all properties required, no
// references and no lengths. It is kept as text, since models write properties in the schema's order.
type schema string

// property is one member of an object.
type property struct {
	name   string
	schema schema
}

const (
	textSchema     schema = `{"type":"string"}`
	textListSchema schema = `{"type":"array","items":{"type":"string"}}`
	truthSchema    schema = `{"type":"boolean"}`
	shareSchema    schema = `{"type":"number","minimum":0,"maximum":1}`
)

func notesSchema() schema {
	return listOf(object(property{"quote", textSchema}, property{"text", textSchema}))
}

func listOf(item schema) schema { return `{"type":"array","items":` + item + `}` }

func oneOf(values ...string) schema {
	return schema(`{"type":"string","enum":` + string(encode.JSON(values)) + `}`)
}

func object(properties ...property) schema {
	var names, entries []string
	for _, p := range properties {
		names = append(names, p.name)
		entries = append(entries, fmt.Sprintf("%s:%s", encode.JSON(p.name), p.schema))
	}
	return schema(fmt.Sprintf(`{"type":"object","properties":{%s},"required":%s,"additionalProperties":false}`,
		strings.Join(entries, ","), encode.JSON(names)))
}

// MarshalJSON implements json.Marshaler.
func (s schema) MarshalJSON() ([]byte, error) { return []byte(s), nil }
