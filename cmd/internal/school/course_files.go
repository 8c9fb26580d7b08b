package school

import (
	"context"
	"encoding/base64"
	"fmt"
	"maps"

	"github.com/tidwall/gjson"

	"stepwell/cmd/internal/remote"
)

const (
	filesTable = "file_chunks"
	// filesPassesMax bounds how often the courses' files are read while someone keeps replacing them.
	filesPassesMax = 3
)

// saveCourseFiles writes the table of the courses' own files. A file's chunks may lie on several pages,
// so it reads the table again if one was replaced between two of them.
func (b backup) saveCourseFiles(ctx context.Context) error {
	type content struct{ course, name, digest string }
	for range filesPassesMax {
		bytesMissing := map[content]int{}
		err := b.saveTable(ctx, filesTable, func(row gjson.Result) {
			file := content{row.Get("course").Str, row.Get("name").Str, row.Get("digest").Str}
			if _, seen := bytesMissing[file]; !seen {
				bytesMissing[file] = int(row.Get("bytes").Int())
			}
			chunk, _ := base64.StdEncoding.DecodeString(row.Get("content").Str) // A damaged chunk leaves bytes missing.
			bytesMissing[file] -= len(chunk)
		})
		maps.DeleteFunc(bytesMissing, func(_ content, missing int) bool { return missing == 0 })
		if err != nil || len(bytesMissing) == 0 {
			return err
		}
	}
	return fmt.Errorf("%w: a course's files kept changing while they were read", remote.ErrUnavailable)
}
