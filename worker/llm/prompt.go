package llm

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"strings"
	"sync"

	"stepwell/domain/encode"
)

//go:embed prompts/*.md
var promptFiles embed.FS

// prompt is a file of instructions. Its version is a digest, so that no edit can go unrecorded.
type prompt struct{ name, version, text string }

// lazyPrompt declares a prompt that is read on first use, since most isolates never call the model.
func lazyPrompt(name string) func() prompt {
	return sync.OnceValue(func() prompt { return loadPrompt(name) })
}

func loadPrompt(name string) prompt {
	text, err := promptFiles.ReadFile("prompts/" + name + ".md")
	if err != nil {
		// The files are compiled in, so only a misspelt name gets here, and any test of that prompt would show it.
		panic(err)
	}
	sum := sha256.Sum256(text)
	return prompt{name: name, version: fmt.Sprintf("%s@%x", name, sum[:4]), text: string(text)}
}

// ordered is a JSON object whose members keep their order. An empty text is left out.
type ordered []struct {
	name  string
	value any
}

// MarshalJSON implements json.Marshaler.
func (o ordered) MarshalJSON() ([]byte, error) {
	var members []string
	for _, member := range o {
		if text, isText := member.value.(string); !isText || text != "" {
			members = append(members, fmt.Sprintf("%s:%s", encode.JSON(member.name), encode.JSON(member.value)))
		}
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}
