package llm

import (
	"crypto/sha256"
	"embed"
	"fmt"
)

//go:embed prompts/*.md
var promptFiles embed.FS

// prompt is a file of instructions. Its version is a digest, so that no edit can go unrecorded.
type prompt struct{ name, version, text string }

func loadPrompt(name string) prompt {
	text, err := promptFiles.ReadFile("prompts/" + name + ".md")
	if err != nil {
		// The files are compiled in, so only a misspelt name gets here, and every test would show it.
		panic(err)
	}
	sum := sha256.Sum256(text)
	return prompt{name: name, version: fmt.Sprintf("%s@%x", name, sum[:4]), text: string(text)}
}
