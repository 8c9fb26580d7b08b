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
	best, fewest := "", min(editsMax, len(misspelt)/2)+1
	for _, name := range names {
		if max(len(name)-len(misspelt), len(misspelt)-len(name)) > editsMax {
			continue
		}
		if edits := levenshtein.ComputeDistance(strings.ToLower(misspelt), strings.ToLower(name)); edits < fewest {
			best, fewest = name, edits
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}
