package encode

import (
	"strings"
	"unicode/utf8"
)

// Chunks cuts text into pieces that fit a row. It cuts between characters, and not just before U+FEFF: the D1 driver
// passes text through syscall/js, which takes that character for a byte order mark at the start of a string and drops it.
func Chunks(text string, bytesMax int) []string {
	var chunks []string
	for len(text) > bytesMax {
		end := chunkEnd(text, bytesMax)
		chunks = append(chunks, text[:end])
		text = text[end:]
	}
	return append(chunks, text)
}

func chunkEnd(text string, bytesMax int) int {
	end := bytesMax
	for end > utf8.UTFMax && (!utf8.RuneStart(text[end]) || strings.HasPrefix(text[end:], "\uFEFF")) {
		end--
	}
	// A long run of U+FEFF leaves no good place, but the cut must still fall between characters.
	for end > 1 && !utf8.RuneStart(text[end]) {
		end--
	}
	return end
}
