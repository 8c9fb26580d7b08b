package d1

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestPartsFitARowAndMakeUpTheWhole(t *testing.T) {
	const sought = `"service":"lint"`
	pieces := [][]byte{
		[]byte("x"),
		bytes.Repeat([]byte("aé語😀"), 30_000),
		bytes.Repeat([]byte(","+sought), 20_000),
		bytes.Repeat([]byte("x"), 2*partBytesMax),
	}
	parts := slices.Collect(partsOf(slices.Values(pieces)))
	found := 0
	for _, part := range parts {
		found += strings.Count(part, sought)
		if part == "" || len(part) > partBytesMax || !utf8.ValidString(part) {
			t.Errorf("a part of %d bytes is empty, too long or cut within a character", len(part))
		}
	}
	if strings.Join(parts, "") != string(bytes.Join(pieces, nil)) || found != 20_000 {
		t.Errorf("the parts are not the whole, or only %d keys are in one part with their value", found)
	}
}

func TestAnInsertionLeavesTheLaterPartsAsTheyWere(t *testing.T) {
	var pieces [][]byte
	for i := range 1000 {
		pieces = append(pieces, fmt.Appendf(nil, "\n%d%s", i, strings.Repeat("x", 500+i%900)))
	}
	before := slices.Collect(partsOf(slices.Values(pieces)))
	for at := 0; at < len(pieces); at += 37 {
		longer := slices.Insert(slices.Clone(pieces), at, fmt.Appendf(nil, "\nnew%s", strings.Repeat("y", at)))
		added := 0
		for part := range partsOf(slices.Values(longer)) {
			if !slices.Contains(before, part) {
				added++
			}
		}
		if added < 1 || added > 3 {
			t.Errorf("a piece at %d made %d new parts of %d", at, added, len(before))
		}
	}
}
