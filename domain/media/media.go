// Package media says what a course's own files may be: its pictures, recordings, videos and PDFs.
package media

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"stepwell/domain/course"
	"stepwell/domain/fault"
)

// Folder holds the files in a course's folder, and starts the address by which a text refers to one.
const Folder = "files"

// The limits on one file, and on all those of a course. A textbook has some hundreds, of 20 KB or so each.
const (
	BytesMax       = 2 << 20
	CourseFilesMax = 10_000
	CourseBytesMax = 1 << 30
)

// types gives the media type of each extension that a file may have. A browser is told this, whatever the file holds.
var types = map[string]string{
	".avif": "image/avif",
	".bmp":  "image/bmp",
	".gif":  "image/gif",
	".jpeg": "image/jpeg",
	".jpg":  "image/jpeg",
	".png":  "image/png",
	".svg":  "image/svg+xml",
	".webp": "image/webp",

	".aac":  "audio/aac",
	".flac": "audio/flac",
	".m4a":  "audio/mp4",
	".mp3":  "audio/mpeg",
	".oga":  "audio/ogg",
	".ogg":  "audio/ogg",
	".opus": "audio/ogg",
	".wav":  "audio/wav",

	".m4v":  "video/mp4",
	".mp4":  "video/mp4",
	".webm": "video/webm",

	".pdf": "application/pdf",
}

// File describes one of a course's files.
type File struct {
	Name  string `json:"name"`
	Bytes int    `json:"bytes"`
	// Digest is the SHA-256 of the content, in hexadecimal.
	Digest string `json:"sha256"`
}

// Describe returns the description of a file that has this content.
func Describe(name string, content []byte) File {
	sum := sha256.Sum256(content)
	return File{Name: name, Bytes: len(content), Digest: hex.EncodeToString(sum[:])}
}

// TypeOf returns the media type of a file, or "" if no file may have its extension.
func TypeOf(name string) string { return types[strings.ToLower(path.Ext(name))] }

// CheckName says why a file cannot have a name.
func CheckName(name string) error {
	if err := course.CheckID(name); err != nil {
		return err
	}
	switch {
	case strings.ContainsAny(name, `/\`):
		return errors.New("must lie directly in " + Folder + ", and not in another folder")
	case strings.HasPrefix(name, "."):
		return errors.New("must not start with a dot")
	case TypeOf(name) == "":
		extensions := strings.Join(slices.Sorted(maps.Keys(types)), " ")
		return fault.Value(fault.WrongType, "must be a picture, a recording or a PDF, whose name ends in one of %s", extensions)
	}
	return nil
}

// CheckSize says why a file cannot have so many bytes.
func CheckSize(bytes int64) error {
	switch {
	case bytes == 0:
		return fault.Value(fault.Required, "is empty")
	case bytes > BytesMax:
		return fault.Value(fault.TooLong, "has %d bytes, and a file may have at most %d (%d MB)", bytes, BytesMax, BytesMax>>20)
	}
	return nil
}

// CheckTotal refuses more files, or more bytes in all, than a course may have.
func CheckTotal(files int, bytes int64) error {
	if files > CourseFilesMax || bytes > CourseBytesMax {
		return fault.New(fault.TooLarge, "files_full",
			"a course may have at most %d files, of %d MB in all", CourseFilesMax, CourseBytesMax>>20)
	}
	return nil
}
