package answer

import "strings"

// fits reports whether text matches a pattern in which * stands for anything and \* for a star.
// Taking each piece at its first place is enough, so the cost is linear.
func fits(pattern, text string) bool {
	const literalStar = "\x00"
	pieces := strings.Split(strings.ReplaceAll(pattern, `\*`, literalStar), "*")
	for i, piece := range pieces {
		piece = strings.ReplaceAll(piece, literalStar, "*")
		var found bool
		switch {
		case len(pieces) == 1:
			return text == piece
		case i == len(pieces)-1:
			return strings.HasSuffix(text, piece)
		case i == 0:
			text, found = strings.CutPrefix(text, piece)
		default:
			_, text, found = strings.Cut(text, piece)
		}
		if !found {
			break
		}
	}
	return false
}
