package verify

import (
	"io"
	"runtime/metrics"
	"strings"
	"sync"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"stepwell/worker/effect"
)

// treeBytesMax is what parsing one page may allocate. The page's size is no bound: unclosed formatting
// tags are copied into every later paragraph, so a small page can make a huge tree.
const treeBytesMax = 24 << 20

var errTooIntricate = effect.UnusableError("a page is too intricate to check")

// parseHTML builds the tree that a browser would, unless that takes too much memory.
func parseHTML(markup string) (*html.Node, error) {
	tree, err := html.Parse(&meteredReader{source: strings.NewReader(markup), allocatedAtStart: allocatedBytes()})
	if err != nil {
		return nil, errTooIntricate
	}
	return tree, nil
}

// lazySelector declares a selector of our own, which is compiled on first use like a regular expression of package pattern.
func lazySelector(text string) func() cascadia.Selector {
	return sync.OnceValue(func() cascadia.Selector { return cascadia.MustCompile(text) })
}

// meteredReader gives the parser a few bytes at a time, and stops it once it has allocated too much.
type meteredReader struct {
	source           io.Reader
	allocatedAtStart uint64
}

func (r *meteredReader) Read(p []byte) (int, error) {
	const readBytesMax = 256
	if allocatedBytes()-r.allocatedAtStart > treeBytesMax {
		return 0, errTooIntricate
	}
	return r.source.Read(p[:min(len(p), readBytesMax)])
}

// allocatedBytes returns all that the program has ever allocated.
func allocatedBytes() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
