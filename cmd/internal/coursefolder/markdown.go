package coursefolder

import (
	"bytes"
	"cmp"
	"net/url"
	"path"
	"regexp"
	"strings"

	"stepwell/cmd/internal/mediafolder"
	"stepwell/domain/coursefile"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/media"
)

// page is a Markdown file.
type page struct {
	// name is within the folder.
	name string
	// hasFrontMatter is set even if the front matter is empty.
	hasFrontMatter bool
	frontMatter    string
	body           string
}

var (
	lineEnds         = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	opensFrontMatter = regexp.MustCompile(`\A---[ \t]*\n`)
	endsFrontMatter  = regexp.MustCompile(`(?m)^(?:---|\.\.\.)[ \t]*$`)
)

// parsePage cuts a file into its front matter and its body. A page that is refused still tells whether it has front matter.
func parsePage(name string, data []byte) (page, error) {
	p := page{name: name, hasFrontMatter: bytes.HasPrefix(data, []byte("---"))}
	text, err := document.Text(data)
	if err != nil {
		return p, err
	}
	text = lineEnds.Replace(text)
	opening := opensFrontMatter.FindString(text)
	text = text[len(opening):]
	p.hasFrontMatter = opening != ""
	if p.hasFrontMatter {
		end := endsFrontMatter.FindStringIndex(text)
		if end == nil {
			return p, fault.Field("", fault.Malformed, "the front matter never ends; put a line of --- between it and the lesson")
		}
		p.frontMatter, text = text[:end[0]], text[end[1]:]
	}
	p.body = strings.TrimLeft(text, "\n")
	return p, nil
}

func (r *reader) readPage(name string) (page, error) {
	data, err := r.readFile(name, coursefile.BytesMax)
	if err != nil {
		return page{}, err
	}
	return parsePage(name, data)
}

// refuse reports what is wrong with a file as a whole, or at the lines that the error gives.
func (r *reader) refuse(name string, err error) {
	problems := []fault.Problem{{Code: fault.Malformed, Message: err.Error()}}
	if refusal := fault.As(err); refusal != nil && len(refusal.Problems) > 0 {
		problems = refusal.Problems
	}
	for _, problem := range problems {
		problem.File = r.pathOf(name)
		problem.Line = max(1, problem.Line)
		r.errors.Append(problem)
	}
}

// withOwnFiles returns a page's body with each picture or recording that lies beside it turned into one of the course's files.
func (r *reader) withOwnFiles(p page) string {
	own := func(address string) string {
		name := path.Join(path.Dir(p.name), address)
		if media.TypeOf(name) == "" {
			return ""
		}
		content, err := r.readFile(name, media.BytesMax)
		if err != nil {
			return "" // If the picture is nowhere else either, the check of the course's files says so.
		}
		ownName, isInFiles := strings.CutPrefix(name, media.Folder+"/")
		if !isInFiles {
			ownName = strings.ReplaceAll(name, "/", "-")
			r.beside = append(r.beside, mediafolder.Held{Name: ownName, Place: r.pathOf(name), Content: content})
		}
		return media.Folder + "/" + url.PathEscape(ownName)
	}
	return replacePlayed(mediafolder.ReplaceAddresses(p.body, own), own)
}

// played matches a player's tag that starts a line, up to the end of its first address, which is the second group.
var played = regexp.MustCompile(`(?im)^(<(?:audio|video)\b(?:[^<>]*>\s*<source\b)??[^<>]*?\ssrc=["'])([^"'<>]+)`)

// replacePlayed does for <audio> and <video> what mediafolder.ReplaceAddresses does for pictures.
func replacePlayed(body string, replace func(address string) string) string {
	const fence = "```"
	stretches := strings.Split(body, fence)
	// Every other stretch is code.
	for i := 0; i < len(stretches); i += 2 {
		stretches[i] = played.ReplaceAllStringFunc(stretches[i], func(tag string) string {
			groups := played.FindStringSubmatch(tag)
			return groups[1] + cmp.Or(replace(groups[2]), groups[2])
		})
	}
	return strings.Join(stretches, fence)
}
