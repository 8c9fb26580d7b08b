package support

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/russian"

	"stepwell/domain/answer"
)

// Stop words carry no topic. They are written as answer.Plain leaves them, with no accents.
var (
	englishStops = setOf(`
	a about after again all also am an and any anything are as at be been before but by can cannot could did do does doing
	don dont for from get go going got had has have hello help hi how i if in into is it its just know like ll m may me my need no not now of ok on
	one or our please possible really s should so some still t tell than thanks that the their them then there these they this to too up us ve
	want was way we what when where whether which who why will with would you your
	able allowed find give make many much put recommend see use`)
	vietnameseStops = setOf(`
	ah ai bao bi biet cac cach cai can cho chao chu chua co cua cung da dau de do duoc em gi ha hay hoi khi khong ko la lam ma minh mot muon
	nao nay nen neu nhe nhi nhu nhung o oi phai ra roi sao se thi the toi trong va vao vay ve vi voi vui xin ban`)
	russianStops = setOf(`
	а без бы был была были было быть в вам вас ведь во вообще вот все вы где да для до если есть еще же за здравствуйте и из или к как какая какие каким какой когда
	куда ли либо меня мне мной мог могу можно мое моего моей моем мои мой мою моя мы на надо нам нас не нет ни но ну нужен нужна нужно о об от по подскажите
	пожалуйста почему при привет про с свой свою скажите со так там то тоже только тут у уже хочу чем что чтобы это этот я делать сделать
	будет видно дает дается даете дают каком найти оформить сколько`)
)

// isStop minds the language, since "don" and "an" are halves of the Vietnamese for invoice and project.
func isStop(word, language string) bool {
	return language != "vi" && englishStops[word] || language != "en" && vietnameseStops[word] || russianStops[word]
}

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func split(text string) []string {
	return strings.FieldsFunc(answer.Plain(text), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
}

// stem lets "invoices" meet "invoice" and "сертификата" meet "сертификат". Vietnamese has no endings,
// and the English rules change its syllables the same way on both sides.
func stem(word string) string {
	env := snowballstem.NewEnv(word)
	if strings.ContainsFunc(word, isCyrillic) {
		russian.Stem(env)
		return fleetingVowel.ReplaceAllString(env.Current(), "$1$2")
	}
	english.Stem(env)
	return env.Current()
}

// fleetingVowel is what the stemmer leaves between "попыток" and "попытки".
var fleetingVowel = regexp.MustCompile(`(\pL{3})[ое]([кц])$`)

// languageOf tells Russian by its script, and Vietnamese from English by its accents or its little words.
func languageOf(text string) string {
	if strings.ContainsFunc(text, isCyrillic) {
		return "ru"
	}
	lean := 0
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		plain := strings.Join(split(word), "")
		switch {
		case strings.ContainsFunc(word, isAccented), vietnameseStops[plain] && !englishStops[plain]:
			lean++
		case englishStops[plain] && !vietnameseStops[plain]:
			lean--
		}
	}
	return map[int]string{1: "vi", -1: "en"}[cmp.Compare(lean, 0)]
}

func isCyrillic(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }

func isAccented(r rune) bool { return r > unicode.MaxASCII && unicode.In(r, unicode.Latin, unicode.Mn) }

// terms returns a text's distinct stems, without stop words.
func terms(text, language string) []string {
	var stems []string
	for _, word := range split(text) {
		if !isStop(word, language) {
			stems = append(stems, stem(word))
		}
	}
	slices.Sort(stems)
	return slices.Compact(stems)
}

// Topic returns the few words of a question that say what it is about, as they were typed but in lower case.
// Words with digits are left out, since they may be someone's number.
func Topic(question string) []string {
	const wordsMax, bytesMin, bytesMax = 5, 3, 40
	var topic []string
	language := languageOf(question)
	for word := range strings.FieldsSeq(strings.ToLower(question)) {
		word = strings.TrimFunc(word, unicode.IsPunct)
		isWord := !strings.ContainsFunc(word, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M) })
		if isWord && bytesMin <= len(word) && len(word) <= bytesMax && !isStop(answer.Plain(word), language) &&
			!slices.Contains(topic, word) {
			if topic = append(topic, word); len(topic) == wordsMax {
				break
			}
		}
	}
	return topic
}
