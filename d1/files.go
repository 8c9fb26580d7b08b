package d1

import (
	"context"
	"database/sql"
	"encoding/base64"
	"slices"

	"stepwell/domain/media"
)

// fileChunkBytes is all that a reader of a file holds at a time. The largest file takes 12 chunks,
// which is well within the 50 queries that the free plan allows a request.
const fileChunkBytes = 180_000

// Files reads and writes one course's own files.
type Files struct {
	db     DB
	course string
}

// Files returns the files of a course, or of a preview.
func (db DB) Files(course string) Files { return Files{db, course} }

// Chunk is a stretch of a file.
type Chunk struct {
	media.File
	Content []byte
	IsLast  bool
}

const removeFile = `DELETE FROM file_chunks WHERE course = ? AND name = ?`

// Put stores a file in place of any with its name, whole or not at all.
func (f Files) Put(ctx context.Context, file media.File, content []byte) error {
	if err := f.checkRoom(ctx, file); err != nil {
		return err
	}
	statements := []Statement{{removeFile, []any{f.course, file.Name}}}
	position := 0
	for chunk := range slices.Chunk(content, fileChunkBytes) {
		args := []any{f.course, file.Name, position, file.Digest, file.Bytes, base64.StdEncoding.EncodeToString(chunk)}
		statements = append(statements, Statement{`INSERT INTO file_chunks VALUES (?, ?, ?, ?, ?, ?)`, args})
		position++
	}
	return f.db.write(ctx, statements...)
}

// checkRoom refuses a file that would take the course past its limits. The one that it replaces does not count.
func (f Files) checkRoom(ctx context.Context, file media.File) error {
	var files int
	var bytes int64
	err := f.db.query(ctx, `
		SELECT total.files - (old.name IS NOT NULL) AS files, total.bytes - coalesce(old.bytes, 0) AS bytes
		FROM file_totals total LEFT JOIN file_chunks old ON old.course = ?1 AND old.name = ?2 AND old.position = 0
		WHERE total.course = ?1`, []any{f.course, file.Name}, into(&files, &bytes))
	if err != nil {
		return err
	}
	return media.CheckTotal(files+1, bytes+int64(file.Bytes))
}

// Remove removes a file, if it is there.
func (f Files) Remove(ctx context.Context, name string) error {
	return f.db.exec(ctx, removeFile, f.course, name)
}

// List returns up to limit files whose names come after this one.
func (f Files) List(ctx context.Context, after string, limit int) ([]media.File, error) {
	var files []media.File
	err := f.db.query(ctx, `
		SELECT name, bytes, digest FROM file_chunks
		WHERE course = ? AND name > ? AND position = 0 ORDER BY name LIMIT CAST(? AS INTEGER)`,
		[]any{f.course, after, limit}, func(rows *sql.Rows) error {
			var file media.File
			err := rows.Scan(&file.Name, &file.Bytes, &file.Digest)
			files = append(files, file)
			return err
		})
	return files, err
}

// Chunk returns the chunk of a file at a position, or nil if there is none.
// Its content is left unread if the file's digest occurs in held, which says what the reader has already.
func (f Files) Chunk(ctx context.Context, name string, position int, held string) (*Chunk, error) {
	chunk := &Chunk{File: media.File{Name: name}}
	var encoded string
	// A preview has the files of its course, but for those that it was given itself.
	err := f.db.query(ctx, `
		SELECT digest, bytes, iif(instr(?1, digest), '', content) AS content FROM file_chunks
		WHERE name = ?3 AND position = ?4 AND course = coalesce(
			(SELECT course FROM previews WHERE id = ?2 AND NOT EXISTS (SELECT 1 FROM file_chunks WHERE course = ?2 AND name = ?3)), ?2)`,
		[]any{held, f.course, name, position}, into(&chunk.Digest, &chunk.Bytes, &encoded))
	if err != nil || chunk.Digest == "" {
		return nil, err
	}
	chunk.IsLast = (position+1)*fileChunkBytes >= chunk.Bytes
	chunk.Content, err = base64.StdEncoding.DecodeString(encoded)
	return chunk, err
}
