package d1

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"hash/crc32"
	"io"
	"iter"
	"strings"
	"unicode/utf8"
)

const (
	// A part has at least partBytesMin, and on average partBytesSpread more. Smaller ones would cost
	// more rows, and a longer list of them in each version than an edit saves.
	partBytesMin    = 4 << 10
	partBytesSpread = 12 << 10
	partBytesMax    = 64 << 10

	// partsPerWrite keeps a statement within D1's 100 parameters.
	partsPerWrite = 48
	// partsPerRead come to about 1 MB.
	partsPerRead = 64
)

// partsOf yields the parts that a packed course is stored in. Whether a part ends after a piece depends on that
// piece's content and not on its place, so an edit changes the part that it is in and leaves the later ones as they were.
func partsOf(pieces iter.Seq[[]byte]) iter.Seq[string] {
	return func(yield func(string) bool) {
		var part []byte
		end := func() bool {
			goOn := len(part) == 0 || yield(string(part))
			part = part[:0]
			return goOn
		}
		for piece := range pieces {
			for len(piece) > 0 {
				fitting := fittingStart(piece)
				piece = piece[len(fitting):]
				if len(part)+len(fitting) > partBytesMax && !end() {
					return
				}
				part = append(part, fitting...)
				endsPart := int(crc32.ChecksumIEEE(fitting)%partBytesSpread) < len(fitting)
				if endsPart && len(part) >= partBytesMin && !end() {
					return
				}
			}
		}
		end()
	}
}

// fittingStart returns as much of a piece as one part may hold. It cuts before a comma if it can,
// so that a search for a key with a short value finds them in one part.
func fittingStart(piece []byte) []byte {
	if len(piece) <= partBytesMax {
		return piece
	}
	if comma := bytes.LastIndexByte(piece[:partBytesMax], ','); comma > 0 {
		return piece[:comma]
	}
	end := partBytesMax
	for !utf8.RuneStart(piece[end]) {
		end--
	}
	return piece[:end]
}

// manifest says how a packed course is stored.
type manifest struct {
	// digest is of the whole.
	digest string
	bytes  int
	// parts holds the digests of the parts.
	parts digests
}

// digests is a list that is stored as JSON.
type digests []string

// Scan implements sql.Scanner.
func (d *digests) Scan(value any) error {
	text, _ := value.(string)
	return json.Unmarshal([]byte(text), d)
}

func (d digests) String() string { return jsonText(d) }

// partStore holds the parts of a course, or of a preview, which has those of its course besides.
type partStore struct {
	db DB
	// owner is the course's id, or the preview's.
	owner, course string
}

// write stores those parts of a packed course that the course's newest version lacks.
func (s partStore) write(ctx context.Context, pieces iter.Seq[[]byte]) (manifest, error) {
	stored, err := s.newestParts(ctx)
	if err != nil {
		return manifest{}, err
	}
	var m manifest
	var rows []any
	whole := sha256.New()
	for part := range partsOf(pieces) {
		_, _ = io.WriteString(whole, part) // A hash takes all that it is given.
		digest := digestOfPart(part)
		m.parts = append(m.parts, digest)
		m.bytes += len(part)
		if !stored[digest] {
			stored[digest] = true
			rows = append(rows, digest, part)
		}
		if len(rows) == 2*partsPerWrite {
			if err := s.insert(ctx, rows); err != nil {
				return manifest{}, err
			}
			rows = nil
		}
	}
	m.digest = hex.EncodeToString(whole.Sum(nil))
	return m, s.insert(ctx, rows)
}

// digestOfPart keeps half of the hash, since every version lists all its parts.
func digestOfPart(part string) string {
	sum := sha256.Sum256([]byte(part))
	return base64.RawURLEncoding.EncodeToString(sum[:sha256.Size/2])
}

func (s partStore) newestParts(ctx context.Context) (map[string]bool, error) {
	var parts digests
	err := s.db.query(ctx, `
		SELECT parts FROM course_manifests
		WHERE course = ?1 AND digest = (SELECT digest FROM courses WHERE id = ?1 ORDER BY version DESC LIMIT 1)`,
		[]any{s.course}, into(&parts))
	stored := map[string]bool{}
	for _, digest := range parts {
		stored[digest] = true
	}
	return stored, err
}

// insert takes a digest and a content for each row.
func (s partStore) insert(ctx context.Context, rows []any) error {
	if len(rows) == 0 {
		return nil
	}
	values := strings.Repeat(", (?1, ?, ?)", len(rows)/2)
	return s.db.exec(ctx, `INSERT OR IGNORE INTO course_parts VALUES `+values[len(", "):], append([]any{s.owner}, rows...)...)
}

// read returns the text that some parts make up.
func (s partStore) read(ctx context.Context, parts digests) io.Reader {
	return &pagedText{nextPage: func() (page []string, err error) {
		if len(parts) == 0 {
			return nil, nil
		}
		wanted := parts[:min(len(parts), partsPerRead)]
		parts = parts[len(wanted):]
		// A part that is missing gives a null, which is an error to scan.
		err = s.db.query(ctx, `
			SELECT (SELECT content FROM course_parts WHERE course IN (?1, ?2) AND digest = part.value) AS content
			FROM json_each(?3) AS part ORDER BY part.key`, []any{s.owner, s.course, wanted.String()}, each(&page))
		return page, err
	}}
}

// pagedText is a text whose rows are fetched as they are needed. It ends with a page that is empty.
type pagedText struct {
	nextPage func() ([]string, error)
	rows     []string
	// err is kept, since a reader that looks ahead may drop the first report of it.
	err error
}

func (t *pagedText) Read(buffer []byte) (int, error) {
	if len(t.rows) == 0 && t.err == nil {
		t.rows, t.err = t.nextPage()
	}
	if t.err != nil {
		return 0, t.err
	}
	if len(t.rows) == 0 {
		return 0, io.EOF
	}
	n := copy(buffer, t.rows[0])
	t.rows[0] = t.rows[0][n:]
	if t.rows[0] == "" {
		t.rows = t.rows[1:]
	}
	return n, nil
}
