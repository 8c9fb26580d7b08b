package oatutor

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// wording is the texts that a question is spread over, as the book writes them.
type wording struct {
	title, body string
	// earlier holds the steps before this one that it builds on.
	earlier []string
	own     string
}

// all returns the texts from the nearest to the farthest.
func (w wording) all() []string { return slices.Concat([]string{w.own, w.body, w.title}, w.earlier) }

func (w wording) says(pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(w.all(), pattern.MatchString)
}

// wordingOf gathers a step's texts, each of them once.
func wordingOf(s scope, p problem, st step, earlier []string) wording {
	texts := []string{s.fill(p.Title), s.fill(p.Body), s.fill(st.Title), s.fill(st.Body)}
	for i, text := range texts {
		if slices.ContainsFunc(texts[i+1:], func(later string) bool { return repeats(later, text) }) {
			texts[i] = ""
		}
	}
	w := wording{title: texts[0], body: texts[1], own: strings.TrimSpace(texts[2] + "\n" + texts[3])}
	switch {
	case len(earlier) == 0:
	case refersBack.MatchString(w.own):
		w.earlier = earlier[max(0, len(earlier)-earlierMax):]
	case !hasData(w.title+w.body) && setsScene(earlier[0], w.own):
		w.earlier = earlier[:1]
	}
	return w
}

// repeats reports whether a text opens with the whole of another.
func repeats(text, other string) bool {
	bare := func(text string) string { return strings.ToLower(strings.TrimRight(text, ".: ")) }
	rest, found := strings.CutPrefix(bare(text), bare(other))
	return found && (rest == "" || strings.ContainsAny(rest[:1], ".:"))
}

// earlierMax bounds the earlier steps that a question quotes.
const earlierMax = 3

var (
	refersBack = regexp.MustCompile(`(?i)\b(previous|preceding|last|earlier|first) (part|step|question|problem|answer|result)` +
		`|\b(part|step) \(?[a-e1-9]\b|\byou (just )?(found|got|wrote|calculated)|\b(from|found|given|the \w+) above\b` +
		`|\b(using|use|from|with|given) (this|that|these|those|the same)\b`)
	data = regexp.MustCompile(`\d|\$\$[^$]{3,}\$\$`)
)

// hasData reports whether a text has numbers, formulas or figures to work with.
func hasData(text string) bool { return data.MatchString(text) }

// setsScene reports whether a problem's first step tells the story that a later one only asks about.
func setsScene(first, later string) bool {
	const storyWordsMin = 10
	words := len(strings.Fields(proseOf(first)))
	isStory := words >= storyWordsMin && hasData(first)
	return isStory && (!hasData(later) || 2*len(strings.Fields(later)) < words)
}

// prompt returns a question's heading and the rest of its prompt, which together stand by themselves.
func (s scope) prompt(w wording, choices []scalar) (heading, asked string, err error) {
	convert := func(text string) string {
		markdown, failure := s.markdown(text, displayed)
		err = cmp.Or(err, failure)
		return markdown
	}
	body := convert(w.body)
	if isHeading(w.title) && body+w.own != "" {
		heading = inline(w.title)
	} else {
		body = paragraphs(convert(w.title), body)
	}
	var recalled string
	for _, text := range w.earlier {
		recalled = paragraphs(recalled, convert(text))
	}
	if recalled != "" {
		recalled = "> " + strings.ReplaceAll(paragraphs("An earlier part of this problem asked:", recalled), "\n", "\n> ")
	}
	return heading, paragraphs(body, recalled, labelFigures(convert(w.own), choices)), err
}

// isHeading reports whether a title can be set in bold as one line.
func isHeading(title string) bool {
	const bytesMax = 120
	return len(title) <= bytesMax && len(linesOf(title)) == 1 && !figureMark.MatchString(title) && !variable.MatchString(title)
}

// labelFigures puts A, B and C above the figures that such options stand for.
func labelFigures(markdown string, choices []scalar) string {
	blocks := strings.Split(markdown, "\n\n")
	var places []int
	for i, block := range blocks {
		if strings.HasPrefix(block, "![") && shownFigure.MatchString(block) {
			places = append(places, i)
		}
	}
	if len(places) != len(choices) {
		return markdown
	}
	for i, place := range places {
		letter := string(rune('A' + i))
		if !slices.Contains(choices, scalar(letter)) {
			return markdown
		}
		blocks[place] = paragraphs(bold(letter), "!["+letter+": "+blocks[place][len("!["):])
	}
	return paragraphs(blocks...)
}
