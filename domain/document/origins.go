package document

import "sort"

// origin ties an offset in the converted JSON to a place in the YAML, to the earlier JSON that
// is copied there, or to both. There is one for every key and value, so it is kept small.
type origin struct {
	offset       int32
	line, column int32
	copyOf       int32
}

// notCopied is the copyOf of JSON that was written anew.
const notCopied = -1

// origins is in the order of the offsets. It is kept in pages, since one long list would be copied whenever it grew.
type origins [][]origin

const originsPerPage = 2048

func (pages *origins) add(o origin) {
	if len(*pages) == 0 || len((*pages)[len(*pages)-1]) == originsPerPage {
		*pages = append(*pages, nil)
	}
	last := &(*pages)[len(*pages)-1]
	*last = append(*last, o)
}

// at returns the last origin that does not lie after an offset, or else the first.
func (pages origins) at(offset int) origin {
	next := sort.Search(len(pages), func(i int) bool { return int(pages[i][0].offset) > offset })
	page := pages[max(0, next-1)]
	next = sort.Search(len(page), func(i int) bool { return int(page[i].offset) > offset })
	return page[max(0, next-1)]
}
