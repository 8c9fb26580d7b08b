package wording

import "stepwell/domain/course"

// Choose returns the tag of the first of these locales' languages that the agent knows, or else English.
func Choose(locales ...course.Locale) course.Locale {
	for _, locale := range locales {
		if known := languageOf(locale); known != nil {
			return known.tag
		}
	}
	return defaultTag
}
