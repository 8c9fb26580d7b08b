package richtext

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"stepwell/domain/course"
)

// languagesMax bounds the languages of one text. Any more are not read.
const languagesMax = 30

// otherLanguages is Moodle's name for every language that a text does not name.
const otherLanguages course.Locale = "other"

var (
	// languageStart matches the start of a version, as either of Moodle's two filters has it.
	languageStart = regexp.MustCompile(`(?i)\{\s*mlang\s+([\w,\s-]+)\}|<span\s[^<>]*\bmultilang\b[^<>]*>|<lang\s[^<>]*>`)
	languageName  = regexp.MustCompile(`(?i)\blang\s*=\s*["']?([\w-]+)`)
	braceEnd      = regexp.MustCompile(`(?i)\{\s*mlang\s*\}`)
	spanTag       = regexp.MustCompile(`(?i)</?(?:span|lang)\b[^<>]*>`)
	// betweenVersions matches what an editor leaves between the versions of one sentence.
	betweenVersions = regexp.MustCompile(`(?i)^(?:\s|&nbsp;|</?(?:p|br|div)\b[^<>]*>)*$`)
)

// stretch is some shared text, and then the versions of one piece in several languages.
type stretch struct {
	shared   string
	versions course.Text
	// optional is set if a language with no version of its own gets nothing.
	optional bool
}

// Translations returns the source of a text in each language that it marks, or else as it is.
func (c Converter) Translations(source string) course.Text {
	stretches := splitLanguages(source)
	var marked course.Text
	for _, s := range stretches {
		marked = append(marked, s.versions...)
	}
	locales := localesOf(marked)
	if len(locales) == 0 {
		return course.Plain(source)
	}
	locales = c.nameOthers(locales[:min(len(locales), languagesMax)])
	var translations course.Text
	for _, locale := range locales {
		var words strings.Builder
		for _, s := range stretches {
			words.WriteString(s.shared + s.in(locale))
		}
		translations = append(translations, course.Translation{Locale: locale, Words: words.String()})
	}
	return translations
}

// nameOthers gives the version for other languages to the course's own, or else to English, unless they have one.
func (c Converter) nameOthers(locales []course.Locale) []course.Locale {
	place := slices.Index(locales, otherLanguages)
	if place < 0 {
		return locales
	}
	locales[place] = cmp.Or(c.Language, "en")
	if slices.Contains(locales[:place], locales[place]) || slices.Contains(locales[place+1:], locales[place]) {
		locales[place] = "en"
	}
	slices.Sort(locales)
	return slices.Compact(locales)
}

func (s stretch) in(locale course.Locale) string {
	for _, wanted := range []course.Locale{locale, locale.Language(), otherLanguages} {
		if i := slices.IndexFunc(s.versions, func(t course.Translation) bool { return t.Locale == wanted }); i >= 0 {
			return s.versions[i].Words
		}
	}
	if s.optional {
		return ""
	}
	return s.versions.In()
}

func splitLanguages(source string) []stretch {
	var stretches []stretch
	for {
		before, versions, after, isBraced := cutVersion(source)
		if versions == nil {
			return append(stretches, stretch{shared: source})
		}
		if last := len(stretches) - 1; last >= 0 && stretches[last].goesOnWith(before, versions[0].Locale) {
			stretches[last].versions = append(stretches[last].versions, versions...)
		} else {
			stretches = append(stretches, stretch{shared: before, versions: versions, optional: isBraced})
		}
		source = after
	}
}

// goesOnWith reports whether the next version is of the same piece.
func (s stretch) goesOnWith(between string, next course.Locale) bool {
	isRepeat := slices.ContainsFunc(s.versions, func(t course.Translation) bool { return t.Locale == next })
	return !isRepeat && len(s.versions) < languagesMax && betweenVersions.MatchString(between)
}

// cutVersion cuts a text round its first marked version, which it returns once for each of its languages.
func cutVersion(source string) (before string, versions course.Text, after string, isBraced bool) {
	start := languageStart.FindStringSubmatchIndex(source)
	if start == nil {
		return source, nil, "", false
	}
	isBraced = start[2] >= 0
	rest := source[start[1]:]
	var codes string
	var end []int
	if isBraced {
		codes = source[start[2]:start[3]]
		end = braceEnd.FindStringIndex(rest)
	} else if name := languageName.FindStringSubmatch(source[start[0]:start[1]]); name != nil {
		codes = name[1]
		end = endOfSpan(rest)
	}
	if end == nil {
		return source, nil, "", false
	}
	for code := range strings.SplitSeq(codes, ",") {
		versions = append(versions, course.Translation{Locale: localeOf(code), Words: rest[:end[0]]})
	}
	return source[:start[0]], versions, rest[end[1]:], isBraced
}

// endOfSpan finds the tag that closes an open span, past any spans within it.
func endOfSpan(text string) []int {
	for at, depth := 0, 1; ; {
		tag := spanTag.FindStringIndex(text[at:])
		if tag == nil {
			return nil
		}
		depth++
		if text[at+tag[0]+1] == '/' {
			depth -= 2
		}
		if depth == 0 {
			return []int{at + tag[0], at + tag[1]}
		}
		at += tag[1]
	}
}

// localeOf reads the name of one of Moodle's language packs, such as pt_br or de_kids.
func localeOf(code string) course.Locale {
	language, variant, _ := strings.Cut(strings.ReplaceAll(strings.TrimSpace(code), "_", "-"), "-")
	if locale, err := course.ParseLocale(language + "-" + variant); err == nil && len(variant) == 2 {
		return locale
	}
	if locale, err := course.ParseLocale(language); err == nil {
		return locale
	}
	return otherLanguages
}

// localesOf lists the languages of some translations in order. It has the empty one only if there is no other.
func localesOf(translations course.Text) []course.Locale {
	var locales []course.Locale
	for _, t := range translations {
		locales = append(locales, t.Locale)
	}
	slices.Sort(locales)
	locales = slices.Compact(locales)
	if len(locales) > 1 && locales[0] == "" {
		return locales[1:]
	}
	return locales
}

// simplest drops the languages of a text that reads the same in all of them.
func simplest(text course.Text) course.Text {
	differs := func(t course.Translation) bool { return t.Words != text[0].Words }
	if len(text) == 0 || slices.ContainsFunc(text, differs) {
		return text
	}
	return course.Plain(text[0].Words)
}
