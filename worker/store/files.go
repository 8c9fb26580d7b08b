package store

import (
	"strconv"
	"strings"

	"stepwell/domain/encode"
)

// chunkBytesMax keeps a chunk within a row even if every byte of it needs escaping.
const chunkBytesMax = 256 << 10

// isSnapshot is the condition that picks the files of snapshots, whose names start with the id of their evaluation.
const isSnapshot = `name GLOB 'evl_*'`

// courseFile names a file that belongs to one course. The quotes keep one course's id from being the start of another's.
func courseFile(course, name string) string { return strconv.Quote(course) + name }

func (s *Store) writeFiles(files map[string]string) error {
	for name, content := range files {
		if err := s.deleteFile(name); err != nil {
			return err
		}
		for position, chunk := range encode.Chunks(content, chunkBytesMax) {
			if err := s.exec(`INSERT INTO files VALUES (?, ?, ?)`, name, position, jsonText(chunk)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Store) deleteFile(name string) error {
	return s.exec(`DELETE FROM files WHERE name = ?`, name)
}

// File returns the text that was stored under a name, or "".
func (s *Store) File(name string) (string, error) {
	chunks, err := decodeAll[string](s, `SELECT content FROM files WHERE name = ? ORDER BY position`, name)
	return strings.Join(chunks, ""), err
}
