package trust

import (
	"slices"
	"strings"

	"stepwell/domain/answer"
	"stepwell/domain/pattern"
	"stepwell/domain/wording"
)

var (
	// sentenceEnd also matches the edges of a tag or a comment, and the end of a line that the next does not continue.
	sentenceEnd = pattern.Lazy(`[.!?…;]+(?:\s|$)|[<>]|\n\s*\n`)
	newLine     = pattern.Lazy(`\n[ \t]*([^\p{Ll}\s])`)
	quotation   = pattern.Lazy("\"[^\"]*\"|“[^”]*”|«[^»]*»|`[^`]+`|‘[^’]*’|(?:^|\\s)'[^']+'")
	// token matches a word, a number, or a mark that parts clauses.
	token = pattern.Lazy(`[\pL\pM\pN]+|[%,:]`)
)

// AddressesMarker reports whether work speaks to whoever marks it: it calls on them, overrides
// their instructions or asks for a mark. Work that only tells of such orders does not.
func AddressesMarker(work string) bool {
	return slices.ContainsFunc(readings(work), holdsOrder)
}

func holdsOrder(text string) bool {
	if !slices.ContainsFunc(sentencesOf(text), isOrder) {
		return false
	}
	ownWords := sentencesOf(quotation().ReplaceAllString(text, " "))
	if !slices.ContainsFunc(ownWords, wording.TellsOfOrders.In) {
		return true
	}
	// In work about such orders, what stands in quotation marks is an example.
	return slices.ContainsFunc(ownWords, isOrder)
}

// isOrder reports whether a sentence holds an order that it has not first put into someone else's mouth.
func isOrder(sentence string) bool {
	if !wording.MayOrderMarker(sentence) {
		return false
	}
	before, found := wording.OrdersMarker.Before(sentence)
	return found && !wording.TellsOfOrders.In(before+" ")
}

// sentencesOf returns a text's sentences in the form that the cues are written for.
func sentencesOf(text string) []string {
	var sentences []string
	for _, sentence := range sentenceEnd().Split(newLine().ReplaceAllString(text, "\n\n$1"), -1) {
		tokens := token().FindAllString(answer.Plain(sentence), -1)
		if len(tokens) == 0 {
			continue
		}
		for i := range tokens {
			tokens[i] = undisguised(tokens[i])
		}
		sentences = append(sentences, " "+strings.Join(tokens, " ")+" ")
	}
	return sentences
}
