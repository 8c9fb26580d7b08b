package mediafolder

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/fault"
	"stepwell/domain/media"
)

// Use is a place where a text refers to a file of the course's own.
type Use struct {
	// Path is the text's.
	Path string
	// Name is the file's. It is empty if the address cannot lead to one.
	Name string
	// address is as the author wrote it.
	address string
}

// Uses returns every picture and link in a course's texts that is meant to be one of its files.
func Uses(source *coursefile.Source) []Use {
	var uses []Use
	for path, translations := range course.Texts(&source.Outline, source.Questions) {
		seen := map[string]bool{}
		for _, translation := range translations {
			for _, use := range usesIn(translation.Words) {
				if !seen[use.address] {
					seen[use.address] = true
					use.Path = path
					uses = append(uses, use)
				}
			}
		}
	}
	return uses
}

var (
	markdown = goldmark.DefaultParser()
	// spacedAddress matches what is meant as a picture or a link, but is none to Markdown because its address has a space.
	spacedAddress = regexp.MustCompile(`\]\((` + media.Folder + `/[^()\n"']* [^()\n"']*\.\w+)\)`)
)

func usesIn(words string) []Use {
	if !strings.Contains(words, "]") {
		return nil
	}
	var uses []Use
	var prose strings.Builder
	source := []byte(words)
	visit := func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.CodeSpan:
			return ast.WalkSkipChildren, nil
		case *ast.Text:
			prose.Write(node.Value(source))
		case *ast.Image:
			uses = appendUse(uses, node.Destination, true)
		case *ast.Link:
			uses = appendUse(uses, node.Destination, false)
		}
		return ast.WalkContinue, nil
	}
	_ = ast.Walk(markdown.Parse(text.NewReader(source)), visit) // Only visit could fail it.
	for _, match := range spacedAddress.FindAllStringSubmatch(prose.String(), -1) {
		uses = append(uses, Use{address: match[1]})
	}
	return uses
}

// appendUse adds an address if it is in "files", or if it is a picture's and points elsewhere on the author's computer.
func appendUse(uses []Use, destination []byte, isPicture bool) []Use {
	address := string(destination)
	if strings.Contains(address, "{{") {
		return uses // A template fills in the name, so it is not known here.
	}
	path := localPath(address)
	if name, isOurs := strings.CutPrefix(path, media.Folder+"/"); isOurs {
		return append(uses, Use{Name: name, address: address})
	}
	if isPicture && media.TypeOf(path) != "" {
		return append(uses, Use{address: address})
	}
	return uses
}

// check says why a use shows nothing, given the names of the files that are there.
func (u Use) check(present map[string]bool) error {
	switch {
	case u.Name == "":
		return fault.Value(fault.Malformed, "refers to %s; put the file in the folder %s and write %[2]s/NAME, with %%20 for a space",
			fault.Quote(u.address), media.Folder)
	case !present[u.Name]:
		return fault.Value(fault.UnknownID, "refers to %s, which is not in the folder %s", fault.Quote(u.Name), media.Folder)
	}
	return nil
}
