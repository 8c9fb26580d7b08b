package lesson

import (
	"strings"

	"stepwell/domain/pattern"
)

type blockType int

const (
	paragraph blockType = iota
	listItem
	heading
	// verbatim is code, a displayed formula or a table, which makes sense only whole.
	verbatim
)

// block is a run of a lesson's lines that Markdown draws as one thing.
type block struct {
	kind blockType
	text string
}

var (
	hashHeading = pattern.Lazy(`^ {0,3}#{1,6}[ \t]+(.*?)(?:[ \t]+#+)?\s*$`)
	underline   = pattern.Lazy(`^ {0,3}(=+|-+)\s*$`)
	divider     = pattern.Lazy(`^ {0,3}([-*_] *){3,}$`)
	bullet      = pattern.Lazy(`^ {0,3}([-*+]|\d{1,9}[.)])[ \t]`)
	fence       = pattern.Lazy("^\\s*(?:(`{3,})[^`]*|(~{3,}).*|(\\$\\$)[^$]*)$")
)

// blocksOf reads just enough of Markdown to know where a lesson may be cut.
func blocksOf(markdown string) []block {
	var blocks []block
	lines := strings.Split(strings.ReplaceAll(markdown, "\r\n", "\n"), "\n")
	for len(lines) > 0 {
		if isBlank(lines[0]) || divider().MatchString(lines[0]) {
			lines = lines[1:]
			continue
		}
		next, length := firstBlock(lines)
		blocks = append(blocks, next)
		lines = lines[length:]
	}
	return blocks
}

// firstBlock returns the block that some lines start with, and how many of them it takes.
func firstBlock(lines []string) (block, int) {
	take := func(kind blockType, length int) (block, int) {
		return block{kind, strings.TrimRight(strings.Join(lines[:length], "\n"), " \t\n")}, length
	}
	first := lines[0]
	title := hashHeading().FindStringSubmatch(first)
	switch {
	case fence().MatchString(first):
		return take(verbatim, fenceLength(lines))
	case isIndented(first):
		return take(verbatim, lengthUntil(lines, func(line string) bool { return !isBlank(line) && !isIndented(line) }))
	case title != nil:
		return block{heading, title[1]}, 1
	case strings.HasPrefix(first, "|"):
		return take(verbatim, lengthUntil(lines, isBlank))
	case bullet().MatchString(first):
		return take(listItem, lengthUntil(lines, endsParagraph))
	case len(lines) > 1 && underline().MatchString(lines[1]):
		return block{heading, strings.TrimSpace(first)}, 2
	default:
		return take(paragraph, lengthUntil(lines, endsParagraph))
	}
}

// fenceLength counts the lines up to the mark that closes a fence. One that is never closed runs to the end.
func fenceLength(lines []string) int {
	mark := strings.Join(fence().FindStringSubmatch(lines[0])[1:], "")
	closes := func(line string) bool {
		line = strings.TrimSpace(line)
		return strings.HasSuffix(line, mark) && (mark == "$$" || strings.Trim(line, mark[:1]) == "")
	}
	return min(lengthUntil(lines, closes)+1, len(lines))
}

// lengthUntil counts the first line, and those after it that come before an end.
func lengthUntil(lines []string, isEnd func(line string) bool) int {
	length := 1
	for length < len(lines) && !isEnd(lines[length]) {
		length++
	}
	return length
}

func endsParagraph(line string) bool {
	return isBlank(line) || fence().MatchString(line) || hashHeading().MatchString(line) || bullet().MatchString(line)
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

func isIndented(line string) bool {
	return strings.HasPrefix(line, "    ") || strings.HasPrefix(line, "\t")
}
