package support

import (
	"cmp"
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// QuestionRunesMax bounds the question of an entry, and one that is kept as unanswered.
const QuestionRunesMax = 500

// Unanswered returns a question's part in the list of what the knowledge base lacks. Its key puts it in order of time.
func Unanswered(question string, now calendar.Time) []record.Fact {
	if Read(question).LosesHeart() || ReadQuestion(question).gist == "" {
		return nil
	}
	line := wording.Shorten(strings.Join(strings.Fields(question), " "), QuestionRunesMax)
	return []record.Fact{{Kind: record.Unanswered, Subject: line, Key: now.String(), Value: 1}}
}

// Dated is a question with the time at which it was asked, or at which an answer to it was saved.
type Dated struct {
	Text string
	At   calendar.Time
	// Asker tells the learners apart. It is zero for a saved question.
	Asker int64
}

// Gap is a group of like questions that support could not answer.
type Gap struct {
	// Questions holds a few of their wordings, the plainest first.
	Questions   []string      `json:"questions"`
	Learners    int           `json:"learners"`
	LastAskedAt calendar.Time `json:"lastAskedAt"`
}

// wordingsMax is enough to show what a group is about.
const wordingsMax = 5

// Gaps groups unanswered questions, with those that most learners asked first.
// It leaves out a group once a mentor has saved an answer to one of its questions.
func Gaps(asked, saved []Dated) []Gap {
	savedAt := map[string]calendar.Time{}
	for _, entry := range saved {
		gist := ReadQuestion(entry.Text).gist
		savedAt[gist] = max(savedAt[gist], entry.At)
	}
	gaps := []Gap{}
	for _, group := range groupAlike(asked) {
		gap := gapOf(group)
		isAnswered := func(q askedQuestion) bool { return savedAt[q.gist] >= gap.LastAskedAt }
		if !slices.ContainsFunc(group, isAnswered) {
			gaps = append(gaps, gap)
		}
	}
	slices.SortStableFunc(gaps, func(a, b Gap) int { return cmp.Or(b.Learners-a.Learners, cmp.Compare(b.LastAskedAt, a.LastAskedAt)) })
	return gaps
}

type askedQuestion struct {
	Dated
	Question
}

// groupAlike puts each question with the group whose shortest it is most like, so that a chain of likenesses joins no strangers.
func groupAlike(asked []Dated) [][]askedQuestion {
	questions := make([]askedQuestion, len(asked))
	for i, each := range asked {
		questions[i] = askedQuestion{each, ReadQuestion(each.Text)}
	}
	slices.SortStableFunc(questions, func(a, b askedQuestion) int { return len(a.Text) - len(b.Text) })

	var groups [][]askedQuestion
	for _, q := range questions {
		nearest, most := 0, 0.0
		for i, group := range groups {
			if likeness := q.Likeness(group[0].Question); likeness > most {
				nearest, most = i, likeness
			}
		}
		if most >= AlikeFrom {
			groups[nearest] = append(groups[nearest], q)
		} else {
			groups = append(groups, []askedQuestion{q})
		}
	}
	return groups
}

func gapOf(group []askedQuestion) Gap {
	var gap Gap
	askers := map[int64]bool{}
	worded := map[string]bool{}
	for _, q := range group {
		askers[q.Asker] = true
		gap.LastAskedAt = max(gap.LastAskedAt, q.At)
		if !worded[q.gist] && len(gap.Questions) < wordingsMax {
			worded[q.gist] = true
			gap.Questions = append(gap.Questions, q.Text)
		}
	}
	gap.Learners = len(askers)
	return gap
}
