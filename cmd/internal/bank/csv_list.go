package bank

import (
	"regexp"
	"slices"
	"strings"
)

// literalBar stands for a bar that separates nothing while a cell is split. Decoding has refused any text that holds it.
const literalBar = "\x00"

var (
	doubledBar = regexp.MustCompile(`\|{2,}`)
	// pairedBars matches the bars of an absolute value, which hug their content and stand apart from the words around them.
	pairedBars = regexp.MustCompile(`(?:^|\s|\w=)\|[^\s|](?:[^|]*[^\s|])?\|(?:$|[\s=+.,;:?²-])`)
)

// splitList cuts a cell into entries at its line ends and bars. A bar is text if it is written \|, is doubled,
// stands within brackets or round an absolute value, or would leave an empty entry.
func splitList(cell string) []string {
	var entries []string
	for line := range strings.SplitSeq(cell, "\n") {
		for _, entry := range splitAtBars(strings.TrimSpace(line)) {
			if entry != "" {
				entries = append(entries, strings.ReplaceAll(entry, literalBar, "|"))
			}
		}
	}
	return entries
}

func splitAtBars(line string) []string {
	line = hideBracketedBars(strings.ReplaceAll(line, `\|`, literalBar))
	line = doubledBar.ReplaceAllStringFunc(line, hideBars)
	// A match takes the space before the next pair with it, so a second pass finds what the first passed over.
	for range 2 {
		line = pairedBars.ReplaceAllStringFunc(line, hideBars)
	}
	entries := strings.Split(line, "|")
	for i, entry := range entries {
		entries[i] = strings.TrimSpace(entry)
	}
	if slices.Contains(entries, "") {
		return []string{line}
	}
	return entries
}

func hideBars(text string) string { return strings.ReplaceAll(text, "|", literalBar) }

// hideBracketedBars lets any bracket close any other, as in the interval (0, 1].
func hideBracketedBars(line string) string {
	text := []byte(line)
	var opened []int // For each open bracket, how many bars stood before it.
	var bars []int
	for place, r := range line {
		switch {
		case r == '|':
			bars = append(bars, place)
		case strings.ContainsRune("([{⟨（", r):
			opened = append(opened, len(bars))
		case strings.ContainsRune(")]}⟩）", r) && len(opened) > 0:
			outside := opened[len(opened)-1]
			for _, bar := range bars[outside:] {
				text[bar] = literalBar[0]
			}
			bars = bars[:outside]
			opened = opened[:len(opened)-1]
		}
	}
	return string(text)
}

// endsInStrayBar reports whether a cell was kept whole for a bar at its end, though it may be a list.
func endsInStrayBar(cell string) bool {
	entries := splitList(cell)
	return len(entries) == 1 && strings.HasSuffix(cell, "|") && !strings.HasPrefix(cell, "|") && wordThenBar.MatchString(cell)
}

var wordThenBar = regexp.MustCompile(`^[^|]*\pL\pL *\|`)
