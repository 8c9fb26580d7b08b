package wording

import (
	"maps"

	"golang.org/x/text/feature/plural"
)

// AllSkipped is the feedback on a diagnostic in which nothing was answered.
const AllSkipped Phrase = "AllSkipped"

// TooFewMatches and TooFewWords replace those in the languages' files.
func init() {
	maps.Copy(languageOf("en").phrases, map[Phrase]string{
		AllSkipped:    "You skipped every question, so the course takes you through it all from the beginning.",
		TooFewMatches: "Your work has %d of these, and needs at least %d.",
		TooFewWords:   "This has %d words, and needs at least %d.",
	})
	languageOf("en").plurals = append(languageOf("en").plurals,
		pluralForm{TooFewWords, plural.One, "This has %d word, and needs at least %d."},
	)
	maps.Copy(languageOf("vi").phrases, map[Phrase]string{
		AllSkipped:    "Bạn đã bỏ qua tất cả các câu, nên khóa học sẽ hướng dẫn bạn từ đầu.",
		TooFewMatches: "Bài của bạn mới có %d, trong khi cần ít nhất %d.",
		TooFewWords:   "Phần này mới có %d từ, trong khi cần ít nhất %d từ.",
	})
	maps.Copy(languageOf("ru").phrases, map[Phrase]string{
		AllSkipped:    "Вы пропустили все вопросы, поэтому пройдёте курс с самого начала.",
		TooFewMatches: "В вашей работе их %d, а нужно не меньше %d.",
		TooFewWords:   "Здесь %d слов, а нужно не меньше %d.",
	})
	languageOf("ru").plurals = append(languageOf("ru").plurals,
		pluralForm{TooFewWords, plural.One, "Здесь %d слово, а нужно не меньше %d."},
		pluralForm{TooFewWords, plural.Few, "Здесь %d слова, а нужно не меньше %d."},
	)
}
