package llm

import (
	"errors"
	"math/bits"
	"unicode"
	"unicode/utf8"

	"stepwell/worker/effect"
)

// This file is about a model's room: for its thoughts and its reply, and for the prompt.

var (
	errCutOff    = effect.UnusableError("the LLM's reply was cut off")
	errPromptCut = effect.UnusableError("the LLM read only a part of what it was sent, so its server needs a longer context")
)

// room bounds a reply in tokens. A model's thoughts count against it.
type room struct {
	// usual is for a first call, and most for one after a reply that was cut off.
	usual, most int
}

// caller makes one call to the model.
type caller func(conversation) (completion, error)

// withMoreRoom asks again for a reply that was cut off. Some models refuse a cap above their own,
// which costs nothing, so the cap is halved until it is taken or is no higher than before.
func withMoreRoom(call caller, talk conversation, r room) (completion, error) {
	for talk.outputTokensMax = r.most; talk.outputTokensMax > r.usual; talk.outputTokensMax /= 2 {
		answer, err := call(talk)
		if refusal, ok := errors.AsType[providerError](err); !ok || !refusal.blamesRequest() {
			return answer, err
		}
	}
	return completion{}, errCutOff
}

// contextTokensMin is the smallest context that servers run with.
const contextTokensMin = 512

// wasCut reports whether a server has counted so few of the prompt's tokens that it must have dropped some.
// Ollama does that in silence to a prompt that is longer than its context.
func (c conversation) wasCut(counted int) bool {
	least := tokensAtLeast(c.prompt.text)
	for _, turn := range c.turns {
		least += tokensAtLeast(turn)
	}
	// A count that is just the size of a context is a strong sign, so it needs less of a gap.
	if bits.OnesCount(uint(counted)) == 1 || bits.OnesCount(uint(counted+1)) == 1 {
		least *= 2
	}
	// Some servers count nothing, and some only what they did not have in their cache.
	return contextTokensMin <= counted && counted < least
}

// tokensAtLeast returns a count that is below that of any tokenizer in use.
func tokensAtLeast(text string) int {
	var tokens float64
	var previous rune
	for _, r := range text {
		switch {
		case r == previous:
			// A run of spaces or dashes may be one token, however long it is.
		case r < utf8.RuneSelf:
			tokens += 1.0 / 7
		case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul):
			tokens += 1.0 / 3
		default:
			tokens += 1.0 / 5
		}
		previous = r
	}
	return int(tokens)
}
