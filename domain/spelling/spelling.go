// Package spelling finds the name that someone meant to type.
package spelling

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns a clause that offers the name nearest to a misspelt one, or "" if none is near.
func Suggest(misspelt string, names []string) string {
	const editsMax = 2
	// A short name is allowed fewer edits, or it would be near to everything.
	editsToBeat := min(editsMax, len(misspelt)/2) + 1
	best := ""
	for _, name := range names {
		lengthGap := max(len(name)-len(misspelt), len(misspelt)-len(name))
		if lengthGap > editsMax {
			continue
		}
		edits := levenshtein.ComputeDistance(strings.ToLower(misspelt), strings.ToLower(name))
		if edits < editsToBeat {
			best = name
			editsToBeat = edits
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}
