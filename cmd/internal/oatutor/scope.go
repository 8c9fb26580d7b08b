package oatutor

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/media"
)

// scope is what the texts of a problem, a step or a hint may refer to: variables and figures.
type scope struct {
	*importer
	folder       string // It is the problem's.
	values       map[string]string
	descriptions map[string]string
}

// within returns the scope of a part, and credits that part's source.
func (s scope) within(part common) scope {
	s.credit.add(part.Source, part.Licence)
	values, descriptions := map[string]string{}, map[string]string{}
	maps.Copy(values, s.values)
	maps.Copy(descriptions, s.descriptions)
	// The variables' lists run side by side, so their first values belong together.
	for name, list := range part.Variables {
		if len(list) > 0 {
			values[name] = string(list[0])
		}
	}
	for figure, description := range gjson.ParseBytes(part.Descriptions).Map() {
		descriptions[figure] = description.String()
	}
	s.values, s.descriptions = values, descriptions
	return s
}

var variable = regexp.MustCompile(`@\{(\w+)\}`)

// fill puts the variables' values into a text.
func (s scope) fill(text scalar) string {
	return strings.TrimSpace(variable.ReplaceAllStringFunc(string(text), func(written string) string {
		return cmp.Or(s.values[strings.Trim(written, "@{}")], written)
	}))
}

func (s scope) fillAll(texts []scalar) []string {
	var filled []string
	for _, text := range texts {
		if text := s.fill(text); text != "" {
			filled = append(filled, text)
		}
	}
	return filled
}

// figureMark matches ##figure1.gif##. The closing marks are often missing.
var figureMark = regexp.MustCompile(`##(https?://[^\s#]+|[^\s#$]+\.[a-zA-Z]{3,4}\b)(?:##)?`)

// markdown converts a text whose variables are filled in, with a function for its lines.
// What it returns with an error lacks a figure or a value.
func (s scope) markdown(text string, convert func(line string) string) (string, error) {
	var blocks []string
	var failure error
	if unknown := variable.FindString(text); unknown != "" {
		failure = fmt.Errorf("%s has no value", unknown)
	}
	for _, line := range linesOf(text) {
		figures := figureMark.FindAllStringSubmatch(line, -1)
		for i, words := range figureMark.Split(line, -1) {
			blocks = append(blocks, convert(words))
			if i < len(figures) {
				picture, err := s.picture(figures[i][1])
				blocks = append(blocks, picture)
				failure = cmp.Or(failure, err)
			}
		}
	}
	return paragraphs(blocks...), failure
}

// picture returns the Markdown that shows a figure. One on another site, which is mostly a video, becomes a link.
func (s scope) picture(figure string) (string, error) {
	if address, err := url.Parse(figure); err == nil && strings.HasPrefix(figure, "http") && address.Host != "" {
		return linkTo(escape(address.Host), address), nil
	}
	name, err := s.figures.add(s.tree, s.folder, figure)
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("the figure %q is missing", figure)
	}
	if err != nil {
		return "", fmt.Errorf("the figure %q %w", figure, err)
	}
	description := cmp.Or(s.descriptions[figure], "A figure from the book, which gives no description of it")
	description = strings.NewReplacer("[", "(", "]", ")").Replace(description)
	return fmt.Sprintf("![%s](%s)", escape(description), path.Join(media.Folder, name)), nil
}
