package wording

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

func TestEveryPhraseHasTheSameVerbsInEachLanguage(t *testing.T) {
	verb, phrases := regexp.MustCompile(`%[.\d]*[a-z%]`), 0
	names, _ := filepath.Glob("*.go")
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			literal, ok := node.(*ast.CompositeLit)
			if !ok {
				continue
			}
			if kind, ok := literal.Type.(*ast.Ident); !ok || kind.Name != "Phrase" {
				continue
			}
			phrases++
			english := literal.Elts[0].(*ast.BasicLit).Value
			for _, element := range literal.Elts[1:] {
				if text := element.(*ast.BasicLit).Value; text == english ||
					!slices.Equal(verb.FindAllString(text, -1), verb.FindAllString(english, -1)) {
					t.Errorf("%s does not translate %s", text, english)
				}
			}
		}
	}
	if phrases == 0 {
		t.Error("no phrases were found")
	}
}

func TestVoiceFallsBack(t *testing.T) {
	phrase := Phrase{"en", "vi", "ru"}
	for voice, want := range map[Voice]string{{"ru-KZ", "en"}: "ru", {"de", "vi"}: "vi", {"de", "fr"}: "en"} {
		if got := voice.Say(phrase); got != want {
			t.Errorf("%v says %q, want %q", voice, got, want)
		}
	}
}
