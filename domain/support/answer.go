package support

import (
	"regexp"
	"slices"
	"strings"

	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// The names of the lookups in a learner's own record.
const (
	GradingStatus  = "grading_status"
	LastEvaluation = "last_evaluation"
)

// AnswerRunesMax bounds an answer.
const AnswerRunesMax = 5000

// A wrong answer costs more than a mentor's minute, so a match must be good and well ahead of the next.
const (
	coversMin = 0.5
	leadMin   = 1.25
	// certainFrom is where the entry is nearly the question itself, and outweighs any guess at its intent.
	certainFrom = 0.8
)

// Intents are matched against a question's words with no case and no accents, between single spaces.
var (
	wantsPerson = regexp.MustCompile(
		` (talk|speak|chat) (to|with) | (real|live) person | human | (need|want|call|contact|get me) (a |my |the )?(mentor|teacher|tutor|person) ` +
			`| (gap|noi chuyen voi|lien he( voi)?|chat voi) (truc tiep )?(nguoi|giao vien|giang vien|mentor|nhan vien|thay|co giao|tro giang) | nguoi that ` +
			`| жив\S+ человек| (позов|позва|поговор|связа|соедин|пообща|нужен)\S* (\S+ ){0,2}(человек|наставник|ментор|преподавател|оператор|куратор)`,
	)
	asksWhy = regexp.MustCompile(
		` why .*(fail|not pass|t pass|t (\S+ ){1,3}pass|reject|wrong|sent back|low)| what (\S+ ){0,3}wrong | what .*(fix|failed)` +
			`| sao .*(truot|rot|khong dat|chua dat|bi sai|bi loi|khong qua|tra lai|diem thap)| (sai|loi) (o )?(dau|cho nao|gi) | (can|phai) sua ` +
			`| почему .*(не (\S+ )?(прош|приня|зач|засчит|сда)|провал|отклон|верну|ошибк)| что не так | (где|в чем) (\S+ ){0,2}ошиб| что (\S+ )?исправить `,
	)
	asksStatus = regexp.MustCompile(
		` (my|it|i) .*(graded|marked|reviewed|checked) | my (\S+ )?(grade|mark|score|result)s? | (grading|marking) status | status of my | (graded|marked|checked|reviewed) my | did i pass ` +
			`| cham (\S+ ){0,4}(chua|xong)| (co|biet) (diem|ket qua) | (diem|ket qua) (\S+ ){0,3}cua (toi|em|minh) | (trang thai|tinh trang) (cham|bai)` +
			`| провер\S+ (\S+ ){0,2}(мо[июея]|работ|проект|задани)| (работ|проект|задани|ответ)\S* (\S+ )?провер| статус (\S+ )?(провер|работ)| (моя|мою|меня) оценк| мой результат`,
	)
)

// Answer returns what can be said with no LLM: an entry as it is written, or the learner's own
// results. It returns nil if a mentor should answer.
func Answer(request *record.Support, index *Index) *record.Answer {
	words := " " + strings.Join(split(request.Question), " ") + " "
	match, found := clearMatch(index.Search(request.Question))
	switch {
	case found && match.Covers >= certainFrom && match.Fits >= certainFrom:
	case wantsPerson.MatchString(words):
		return nil
	case asksWhy.MatchString(words):
		return &record.Answer{Text: request.LastEvaluation, Sources: []string{LastEvaluation}}
	case asksStatus.MatchString(words):
		return &record.Answer{Text: request.GradingStatus, Sources: []string{GradingStatus}}
	case !found:
		return nil
	}
	return &record.Answer{Text: wording.Shorten(match.Text, AnswerRunesMax), Sources: []string{match.ID}}
}

func clearMatch(matches []Match) (Match, bool) {
	// A translation shares names such as GitHub with its original, and is no rival to it.
	if native := slices.DeleteFunc(slices.Clone(matches), func(m Match) bool { return m.Foreign }); len(native) > 0 {
		matches = native
	}
	if len(matches) == 0 {
		return Match{}, false
	}
	best := matches[0]
	for _, rival := range matches[1:] {
		if rival.Text != best.Text && rival.score()*leadMin > best.score() {
			return best, false
		}
	}
	// Words that no entry has may be the very thing asked about, unless the title vouches for the match.
	onTopic := best.Words > best.Strangers || best.Fits > 0 && best.Words == best.Strangers
	return best, onTopic && best.Covers >= coversMin
}
