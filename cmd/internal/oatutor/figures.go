package oatutor

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/media"
)

// figures holds the pictures that were read. Each is named after its content, so equal ones are one file.
type figures struct {
	content map[string][]byte
	names   map[string]string // The name of each path that was read.
}

func newFigures() figures {
	return figures{content: map[string][]byte{}, names: map[string]string{}}
}

// add reads a figure of a problem, and returns its name among the course's files.
func (f figures) add(t tree, problemFolder, figure string) (string, error) {
	file := path.Join(problemFolder, "figures", figure)
	if !strings.HasPrefix(file, problemFolder+"/figures/") {
		return "", errors.New("lies outside the problem's figures")
	}
	if name, found := f.names[file]; found {
		return name, nil
	}
	content, err := t.read(file, media.BytesMax)
	if err != nil {
		return "", err
	}
	extension := extensionOf(content)
	if extension == "" {
		return "", errors.New("is not a PNG, JPEG, GIF, WebP, BMP or SVG picture")
	}
	digest := sha256.Sum256(content)
	name := fmt.Sprintf("figure-%x.%s", digest[:8], extension)
	f.names[file] = name
	f.content[name] = content
	return name, nil
}

// extensionOf goes by a picture's content, since OATutor calls every figure a GIF. It is empty for anything else.
func extensionOf(content []byte) string {
	switch kind := http.DetectContentType(content); kind {
	case "image/jpeg":
		return "jpg"
	case "image/png", "image/gif", "image/webp", "image/bmp":
		return path.Base(kind)
	}
	if bytes.HasSuffix(bytes.TrimSpace(content), []byte("</svg>")) {
		return "svg"
	}
	return ""
}

var shownFigure = regexp.MustCompile(`\]\(` + media.Folder + `/([^)]+)\)`)

// shownIn returns the figures that a course shows, and not those of what was left out.
func (f figures) shownIn(source *coursefile.Source) map[string][]byte {
	shown := map[string][]byte{}
	for _, text := range course.Texts(&source.Outline, source.Questions) {
		for _, match := range shownFigure.FindAllStringSubmatch(text.In(), -1) {
			if content, found := f.content[match[1]]; found {
				shown[match[1]] = content
			}
		}
	}
	return shown
}
