package verify

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// none is the index of a parent or a sibling that is not there.
const none = -1

// search finds what a selector matches. It takes each part of the selector once over the whole page.
// To ask of each element in turn whether it matches would walk the page again for each.
type search struct {
	// nodes are in the order of the page, so a node comes after its parent and its earlier siblings.
	nodes    []searchNode
	workLeft int
}

type searchNode struct {
	*html.Node
	parent, previous int32
}

// nodeSet says of each of a search's nodes whether it is in the set.
type nodeSet []bool

// findAll returns the elements that a selector matches, in a tree that was parsed from so many bytes.
func findAll(sel selector, tree *html.Node, pageBytes int) ([]*html.Node, error) {
	s := search{
		// A list that grew by steps would leave several times its size in garbage, beside a tree that is large already.
		nodes:    make([]searchNode, 0, countNodes(tree)),
		workLeft: workAllowed + workAllowedPerByte*pageBytes,
	}
	s.add(searchNode{tree, none, none})
	matched := s.match(sel)
	if s.workLeft < 0 {
		return nil, errSelectorTooSlow
	}
	var elements []*html.Node
	for i, n := range s.nodes {
		if matched[i] && n.Type == html.ElementNode {
			elements = append(elements, n.Node)
		}
	}
	return elements, nil
}

func countNodes(tree *html.Node) int {
	count := 1
	for range tree.Descendants() {
		count++
	}
	return count
}

// add lists a node and all below it, and returns its index. The parser bounds the depth of a tree.
func (s *search) add(n searchNode) int32 {
	index := int32(len(s.nodes))
	s.nodes = append(s.nodes, n)
	previous := int32(none)
	for child := range n.ChildNodes() {
		previous = s.add(searchNode{child, index, previous})
	}
	return index
}

// spend reports whether the budget allows this work. Once it does not, the sets mean nothing.
func (s *search) spend(work int) bool {
	s.workLeft -= work
	return s.workLeft >= 0
}

// newSet returns an empty set, and charges for the pass over the page that will fill it.
func (s *search) newSet() nodeSet {
	s.spend(workPerNode * len(s.nodes))
	return make(nodeSet, len(s.nodes))
}

func (s *search) match(sel selector) nodeSet {
	matched := s.newSet()
	for _, steps := range sel {
		var set nodeSet
		for _, step := range steps {
			set = s.follow(step.combinator, set)
			for _, c := range step.conditions {
				if s.workLeft < 0 {
					return matched
				}
				s.narrow(set, c)
			}
		}
		for i := range set {
			matched[i] = matched[i] || set[i]
		}
	}
	return matched
}

// follow returns the nodes that a combinator leads to from a set. With no combinator it returns them all.
func (s *search) follow(combinator byte, from nodeSet) nodeSet {
	to := s.newSet()
	for i, n := range s.nodes {
		switch combinator {
		case ' ':
			to[i] = n.parent != none && (from[n.parent] || to[n.parent])
		case '>':
			to[i] = n.parent != none && from[n.parent]
		case '~':
			to[i] = n.previous != none && (from[n.previous] || to[n.previous])
		case '+':
			if n.previous != none && s.nodes[n.previous].isFiller() {
				to[i] = to[n.previous]
			} else {
				to[i] = n.previous != none && from[n.previous]
			}
		default:
			to[i] = true
		}
	}
	return to
}

// isFiller reports whether a node may stand between two elements that count as adjacent.
func (n searchNode) isFiller() bool { return n.Type == html.TextNode || n.Type == html.CommentNode }

// narrow takes the nodes that do not meet a condition out of a set.
func (s *search) narrow(set nodeSet, c condition) {
	s.spend(workPerNode * len(s.nodes))
	if meets := s.elementTest(c); meets != nil {
		for i, n := range s.nodes {
			set[i] = set[i] && n.Type == html.ElementNode && meets(i)
		}
		return
	}
	for i, n := range s.nodes {
		set[i] = set[i] && s.spend(workOf(c.name, n.Node)) && c.simple.Match(n.Node)
	}
}

// elementTest works out, for all elements at once, a condition that depends on other elements. For any other it returns nil.
func (s *search) elementTest(c condition) func(i int) bool {
	switch {
	case c.name == ":not":
		inner := s.match(c.inner)
		return func(i int) bool { return !inner[i] }
	case c.name == ":has" || c.name == ":haschild":
		inner := s.match(c.inner)
		holders := s.newSet()
		for i, n := range slices.Backward(s.nodes) {
			if n.parent != none && (inner[i] || holders[i] && c.name == ":has") {
				holders[n.parent] = true
			}
		}
		return func(i int) bool { return holders[i] }
	case strings.HasSuffix(c.name, "-child") || strings.HasSuffix(c.name, "-of-type"):
		return s.placeTest(c)
	default:
		return nil
	}
}

// placeTest is for the conditions on an element's place among its siblings, such as :nth-child.
func (s *search) placeTest(c condition) func(i int) bool {
	// Cascadia writes every formula in the form an+b.
	a, b := 0, 1
	if _, formula, found := strings.Cut(c.simple.String(), "("); found {
		_, _ = fmt.Sscanf(formula, "%dn%d", &a, &b)
	}
	places := s.places(strings.HasSuffix(c.name, "-of-type"))
	return func(i int) bool {
		place := int(places[i].fromStart)
		switch {
		case strings.HasPrefix(c.name, ":only-"):
			return place == 1 && places[i].fromEnd == 1
		case strings.Contains(c.name, "last-"):
			place = int(places[i].fromEnd)
		}
		return place == b || a != 0 && (place-b)%a == 0 && (place-b)/a >= 0
	}
}

// place counts from 1.
type place struct{ fromStart, fromEnd int32 }

// places returns each element's place among its siblings, or among those with its tag.
func (s *search) places(ofType bool) []place {
	// Counting in a map costs several plain passes.
	s.spend(4 * workPerNode * len(s.nodes))
	type family struct {
		parent int32
		tag    string
	}
	familyOf := func(n searchNode) family {
		if ofType {
			return family{n.parent, n.Data}
		}
		return family{parent: n.parent}
	}
	places := make([]place, len(s.nodes))
	sizes := map[family]int32{}
	for i, n := range s.nodes {
		if n.Type == html.ElementNode {
			sizes[familyOf(n)]++
			places[i].fromStart = sizes[familyOf(n)]
		}
	}
	for i, n := range s.nodes {
		places[i].fromEnd = sizes[familyOf(n)] - places[i].fromStart + 1
	}
	return places
}
