package llm

import (
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/encode"
	"stepwell/domain/grading"
	"stepwell/domain/pattern"
	"stepwell/domain/record"
	"stepwell/domain/search"
)

// This file keeps from the learner what a model may not write: a link or a picture of its own choosing, and the author's guidance.

// linkSign matches the least hint of a link.
var linkSign = pattern.Lazy(`(?i)://|\bwww\.|\]\(|\]:|=\s*["']?//`)

// linkFree returns a model's words on one line, or nothing if they hold a link. The model may not choose a URL for a learner.
func linkFree(text string) string {
	if linkSign().MatchString(text) {
		return ""
	}
	return strings.Join(strings.Fields(text), " ")
}

// safeRemark returns a short text of the model's for the learner, or nothing if it is not fit for them.
func safeRemark(text gjson.Result, guidance string) string {
	if recites(text.Str, guidance) {
		return ""
	}
	return linkFree(text.Str)
}

// readNotes returns those of the model's notes that are fit for the learner and quote the work.
func readNotes(given gjson.Result, work, guidance string) []record.Note {
	var notes []record.Note
	for _, note := range given.Array() {
		notes = append(notes, record.Note{Quote: note.Get("quote").Str, Text: safeRemark(note.Get("text"), guidance)})
	}
	return grading.Pin(notes, work)
}

// checkProse lets a reply in Markdown pass on a link from the sources that the model was shown, and no other.
func checkProse(text string, sources any, guidance string) error {
	known := linksIn(stringsIn(gjson.ParseBytes(encode.JSON(sources))))
	switch {
	case slices.ContainsFunc(linksIn(text), func(link string) bool { return !slices.Contains(known, link) }):
		return errors.New("the text holds a link that is not in the course")
	case strings.Contains(ownPicture().ReplaceAllString(text, ""), "!["):
		return errors.New("the text holds a picture from outside the course")
	case recites(text, guidance):
		return errors.New("the text repeats the guidance, which the learner must not see")
	default:
		return nil
	}
}

// stringsIn returns every string in a JSON value, each on a line of its own.
func stringsIn(value gjson.Result) string {
	if value.Type != gjson.JSON {
		return value.Str
	}
	var lines []string
	for _, inner := range value.ForEach {
		lines = append(lines, stringsIn(inner))
	}
	return strings.Join(lines, "\n")
}

var (
	// linkTarget finds what Markdown or a browser would turn into a link. Its groups are the target
	// of a Markdown link, that of an HTML attribute, and a bare address.
	linkTarget = pattern.Lazy(`(?i)(?:\]\(|\]:)[\s>]*<?([^\s<>)]+)|=\s*["']?([/\\]{2}[^\s<>"']+)` +
		`|((?:[a-z][a-z0-9+.-]*://|www\.|mailto:)[^\s<>"\\)\]]+)`)
	// leadsSomewhere tells a link's target from code such as rows[0](x) or if a[i]: break.
	leadsSomewhere = pattern.Lazy(`[/\\:&#?@%]|\.\pL{2,}$`)
	ownPicture     = pattern.Lazy(`!\[[^\[\]\\` + "`" + `]*\]\(files/[^\s()]+\)`)
)

func linksIn(text string) []string {
	var links []string
	for _, match := range linkTarget().FindAllStringSubmatch(text, -1) {
		if link := strings.TrimRight(match[1]+match[2]+match[3], ".,;:!?"); leadsSomewhere().MatchString(link) || match[3] != "" {
			links = append(links, link)
		}
	}
	return links
}

// recites reports whether a text has a long run of the guidance's words, or all of them.
func recites(text, guidance string) bool {
	const (
		runWords = 10
		// A guidance shorter than this could be matched by chance, and tells the learner next to nothing.
		wordsMin = 4
	)
	secret := search.Words(guidance)
	if len(secret) < wordsMin {
		return false
	}
	said := " " + strings.Join(search.Words(text), " ") + " "
	size := min(runWords, len(secret))
	for i := 0; i+size <= len(secret); i++ {
		if strings.Contains(said, " "+strings.Join(secret[i:i+size], " ")+" ") {
			return true
		}
	}
	return false
}
