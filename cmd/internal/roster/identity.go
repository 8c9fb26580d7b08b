package roster

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"stepwell/cmd/internal/sheet"
)

var (
	// wrappedID matches the ways in which an export keeps a spreadsheet from changing an id, and a whole number saved as 1001.0.
	wrappedID = regexp.MustCompile(`^(?:=" *([^"]*?) *"|'([^']+)'|'(\d.*)|(\d+)[.,]00?)$`)
	// roundedNumber matches a long numeric id that a spreadsheet has saved as 1.23457E+11.
	roundedNumber = regexp.MustCompile(`(?i)^\d([.,]\d+E\+?|E\+)\d+$`)
	groupedNumber = regexp.MustCompile(`^\d{1,3}(,\d{3})+(\.0+)?$`)
	// missingValue matches what a spreadsheet shows in a column that is too narrow, and what databases export for no value.
	missingValue = regexp.MustCompile(`^(##+|NULL|null|NaN|None|N/A|n/a|\\N|[-–—?]+)$`)
)

// readID takes off what a spreadsheet or an export has put round an id, and refuses one whose value is lost.
func readID(cell string, isNumber bool) (string, error) {
	const mend = "; format its column as text, and fill it again"
	id := wrappedID.ReplaceAllString(visible(cell, ""), "$1$2$3$4")
	switch {
	case roundedNumber.MatchString(id), isNumber && len(strings.TrimLeft(id, "0")) > sheet.DigitsKept:
		return id, errors.New("a spreadsheet has rounded the id" + mend)
	case groupedNumber.MatchString(id):
		return id, errors.New("a spreadsheet has grouped the id's digits" + mend)
	case sheet.IsShortDate(id):
		return id, errors.New("a spreadsheet has changed the id into a date" + mend)
	case missingValue.MatchString(id), sheet.IsErrorValue(id), strings.HasPrefix(id, "=") && strings.Contains(id, "("):
		return id, errors.New("this stands in for an id, and is none; type the id")
	}
	return id, nil
}

// joiners cannot be seen themselves, but belong to the spelling of Persian and of India's languages.
const joiners = "\u200C\u200D"

// visible makes texts that look the same be the same. It drops what cannot be seen, except for the characters that are kept.
func visible(text, kept string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Zs, r):
			return ' '
		case strings.ContainsRune(kept, r):
			return r
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
			return -1
		}
		return r
	}, text)
	return strings.TrimSpace(norm.NFC.String(text))
}

// joinName makes one name of a row's columns. Where a column is headed only "name", it may hold either part or both.
func joinName(full, name, given, family string) string {
	switch {
	case name == "":
		name = cmp.Or(full, given+" "+family)
	case family != "" && !holds(name, family):
		name += " " + family
	case !holds(name, given) && (family == "" || sheet.Fold(name) == sheet.Fold(family)):
		name = given + " " + name
	}
	return strings.Join(strings.Fields(name), " ")
}

// holds reports whether a name has another among its words, in any case and with or without accents.
func holds(name, part string) bool {
	// Chinese, Japanese and Korean names have no space between their parts.
	if strings.ContainsFunc(part, func(r rune) bool {
		return unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana, unicode.Katakana)
	}) {
		return strings.Contains(name, part)
	}
	return part == "" || strings.Contains(foldedWords(name), foldedWords(part))
}

// foldedWords has a space before and after each word.
func foldedWords(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	for i, word := range words {
		words[i] = sheet.Fold(word)
	}
	return " " + strings.Join(words, " ") + " "
}
