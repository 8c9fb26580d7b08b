package d1

import (
	"slices"
	"strings"
	"testing"

	"stepwell/domain/encode"
)

func TestRowsEndWhereTheContentSaysHoweverItIsCut(t *testing.T) {
	for _, content := range []string{strings.Repeat("aé語😀", 150_000), strings.Repeat("x", 2*chunkBytesMax), "x"} {
		for _, pieceBytes := range []int{777, len(content)} {
			pieces := slices.Collect(slices.Chunk([]byte(content), pieceBytes))
			if !slices.Equal(slices.Collect(chunksOf(pieces)), encode.Chunks(content, chunkBytesMax)) {
				t.Errorf("%d bytes in pieces of %d give other rows", len(content), pieceBytes)
			}
		}
	}
}
