package grading

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/spelling"
)

const fileNameBytesMax = 255

// misreadMarks are what a file in another encoding holds once it has been read as UTF-8. The zeros come from UTF-16.
const misreadMarks = "\uFFFD\x00"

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
			d.Add(
				document.Key(path, fmt.Sprintf("%.100s", id)),
				fault.UnknownKey,
				"is not a deliverable of this project%s",
				spelling.Suggest(id, ids),
			)
		}
	}
	return handed, d.Err()
}

func readDeliverable(d *document.Decoder, path string, want course.Deliverable, value gjson.Result) record.Handed {
	handed := record.Handed{ID: want.ID, Type: want.Type}
	problemsBefore := len(d.Problems)
	switch {
	case value.Type == gjson.Null:
		// It is refused below, like an empty one.
	case want.Type == course.FileDeliverable:
		var file struct {
			Name    string `json:"name" doc:"required"`
			Content string `json:"content" doc:"required"`
		}
		d.Decode(path, value, &file)
		if len(file.Name) > fileNameBytesMax {
			d.Add(path+".name", fault.TooLong, "may have at most %d bytes", fileNameBytesMax)
		}
		handed.Name = file.Name
		handed.Value = file.Content
	default:
		d.Decode(path, value, &handed.Value)
	}
	switch {
	case len(d.Problems) > problemsBefore:
		// One problem is enough for one deliverable.
	case strings.TrimSpace(handed.Value) == "":
		d.Add(path, fault.Required, "is required, and must not be empty")
	case want.Type == course.FileDeliverable && strings.ContainsAny(handed.Value, misreadMarks):
		d.Add(
			path,
			fault.Malformed,
			"%s has characters that could not be read; save it as UTF-8 text and hand it in again",
			fault.Quote(handed.Name),
		)
	case want.Type == course.URLDeliverable:
		link, err := ReadLink(handed.Value)
		if err != nil {
			d.AddError(path, err)
		}
		handed.Value = link
	}
	return handed
}
