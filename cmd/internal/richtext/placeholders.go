package richtext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stepwell/domain/latex"
)

// These marks are noncharacters, which Unicode keeps for a program's own use. No conversion changes them.
const (
	pieceMark  = "\uFDD0"
	gapMark    = "\uFDD1"
	valueMark  = "\uFDD2"
	markEnd    = "\uFDD3"
	dollarMark = "\uFDD4" // It stands for a dollar sign that is no part of a formula.
)

var (
	placeholder = regexp.MustCompile(pieceMark + `\d+` + markEnd)
	gap         = regexp.MustCompile(gapMark + `\d+` + markEnd)
	slot        = regexp.MustCompile("[" + gapMark + valueMark + `]\d+` + markEnd)
)

// Gap returns a slot for the n-th thing that a learner fills in. A slot goes through a conversion unchanged, for [Fill] to find.
func Gap(n int) string { return gapMark + strconv.Itoa(n) + markEnd }

// Value returns a slot for the n-th number that varies. Unlike a gap, it may stay inside a formula.
func Value(n int) string { return valueMark + strconv.Itoa(n) + markEnd }

// Fill puts the n-th filling in the place of each slot n.
func Fill(text string, fillings []string) string {
	return slot.ReplaceAllStringFunc(text, func(mark string) string {
		if n := numberOf(mark); n < len(fillings) {
			return fillings[n]
		}
		return ""
	})
}

func numberOf(mark string) int {
	// A number that is too large comes back as the largest, which is past the end of any list.
	n, _ := strconv.Atoi(mark[len(pieceMark) : len(mark)-len(markEnd)])
	return n
}

// placeholders keeps pieces of finished Markdown while the text round them is converted. A mark stands in the text for each.
type placeholders struct{ pieces []string }

// put returns the mark that stands for the piece in the meantime.
func (p *placeholders) put(piece string) string {
	p.pieces = append(p.pieces, piece)
	return pieceMark + strconv.Itoa(len(p.pieces)-1) + markEnd
}

// restore puts each piece back, once. It escapes dollar signs only if they could pair, so that prices stay easy to edit.
func (p *placeholders) restore(text string) string {
	text = placeholder.ReplaceAllStringFunc(text, func(mark string) (piece string) {
		if n := numberOf(mark); n < len(p.pieces) {
			piece, p.pieces[n] = p.pieces[n], ""
		}
		return piece
	})
	bare := strings.ReplaceAll(text, dollarMark, "$")
	escaped := strings.ReplaceAll(text, dollarMark, `\$`)
	if bare == escaped || slices.Equal(formulasIn(bare), formulasIn(escaped)) {
		return bare
	}
	return escaped
}

func formulasIn(markdown string) (formulas []string) {
	for span := range latex.Split(markdown) {
		if span.Kind == latex.Formula || span.Kind == latex.Unclosed {
			formulas = append(formulas, span.Text)
		}
	}
	return formulas
}
