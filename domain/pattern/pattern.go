// Package pattern compiles regular expressions on first use. Compiling all of the Worker's as it starts
// would hold up the first request of every isolate, which needs hardly any of them.
package pattern

import (
	"regexp"
	"sync"
)

// Declared holds every pattern of the program, so that a test can have each one compiled.
var Declared []func() *regexp.Regexp

// Lazy declares a pattern, and is to be called only for the value of a package's variable.
func Lazy(expression string) func() *regexp.Regexp {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
	Declared = append(Declared, compiled)
	return compiled
}
