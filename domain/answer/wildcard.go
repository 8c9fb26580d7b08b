package answer

import "strings"

// wildcard stands in a key for any text. Unicode sets this code point aside for a program's own use.
const wildcard = '\uFDD0'

// wildcardStars reads a key in which * stands for anything and \* for a star.
var wildcardStars = strings.NewReplacer(`\*`, "*", "*", string(wildcard))
