package grading

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/spelling"
)

const (
	linkBytesMax     = 2000
	fileNameBytesMax = 255
)

// ReadDeliverables checks that every deliverable of a project is there, in the right shape.
func ReadDeliverables(task *course.Task, given map[string]json.RawMessage, path string) ([]record.Handed, error) {
	var d document.Decoder
	var handed []record.Handed
	var ids []string
	for _, want := range task.Deliverables {
		ids = append(ids, want.ID)
		handed = append(handed, readDeliverable(&d, document.Key(path, want.ID), want, gjson.ParseBytes(given[want.ID])))
	}
	for _, id := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(ids, id) {
			d.Add(document.Key(path, fmt.Sprintf("%.100s", id)), fault.UnknownKey, "is not a deliverable of this project%s", spelling.Suggest(id, ids))
		}
	}
	return handed, d.Err()
}

func readDeliverable(d *document.Decoder, path string, want course.Deliverable, value gjson.Result) record.Handed {
	handed, problems := record.Handed{ID: want.ID, Type: want.Type}, len(d.Problems)
	switch {
	case value.Type == gjson.Null:
	case want.Type == course.FileDeliverable:
		var file struct {
			Name    string `json:"name" doc:"required"`
			Content string `json:"content" doc:"required"`
		}
		if d.Decode(path, value, &file); len(file.Name) > fileNameBytesMax {
			d.Add(path+".name", fault.TooLong, "may have at most %d bytes", fileNameBytesMax)
		}
		handed.Name, handed.Value = file.Name, file.Content
	default:
		d.Decode(path, value, &handed.Value)
	}
	switch {
	case len(d.Problems) > problems:
	case strings.TrimSpace(handed.Value) == "":
		d.Add(path, fault.Required, "is required, and must not be empty")
	case want.Type == course.URLDeliverable:
		var err error
		if handed.Value, err = ReadLink(handed.Value); err != nil {
			d.AddError(path, err)
		}
	}
	return handed
}

// ReadLink reads a web address as people paste it, with or without https://.
func ReadLink(typed string) (string, error) {
	text := strings.TrimFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '<' || r == '>' })
	if len(text) > linkBytesMax {
		return "", fault.Value(fault.TooLong, "may have at most %d bytes", linkBytesMax)
	}
	bare := !strings.Contains(text, "://")
	if bare {
		text = "https://" + text
	}
	link, err := url.Parse(text)
	switch {
	case err != nil || link.Scheme != "http" && link.Scheme != "https" || link.Hostname() == "",
		bare && (!strings.Contains(link.Hostname(), ".") || link.User != nil):
		return "", fault.Value(fault.NotALink, "%s is not a web address like https://example.org/page", fault.Quote(typed))
	case link.User != nil:
		return "", fault.Value(fault.NotALink, "must open for anyone, so it cannot hold a user name or password")
	}
	link.Fragment = ""
	return link.String(), nil
}
