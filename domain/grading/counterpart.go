package grading

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/variant"
)

// An id is not enough to tell which question or option a learner meant: an import numbers them by
// their places, so in another version the same id may stand for something else. Words are surer.

// keyFor returns the question as a later version has it, with the learner's values filled in.
// It returns nil if that version no longer has it, and an error if it has changed past marking by.
func (w Work) keyFor(questionID string, later *course.Course) (*course.Question, error) {
	q, err := counterpart(questionID, w.Course, later)
	if q == nil {
		return nil, err
	}
	filled := variant.Of(q, w.Mark(questionID).Values)
	if filled == nil {
		return nil, errors.New("the question has other variables than when it was answered")
	}
	return filled, nil
}

var (
	errDisplaced = errors.New("the question that was answered is gone, and another has taken its id")
	errReworded  = errors.New("the question that was answered seems to have been reworded and given another id")
)

// likenesses are the ways to know a question again, the surest first.
var likenesses = []func(*course.Question) string{promptAndOptions, promptOf}

// counterpart finds a question of one version in a later one: by its words, and else by its id.
func counterpart(id string, then, now *course.Course) (*course.Question, error) {
	if !then.HasQuestion(id) {
		return nil, nil
	}
	var holder *course.Question
	if now.HasQuestion(id) {
		holder = now.Question(id)
	}
	var err error
	for _, likeness := range likenesses {
		asked := likeness(then.Question(id))
		if holder != nil && likeness(holder) == asked {
			return holder, nil
		}
		if moved := findMoved(asked, now, then, likeness); moved != nil {
			return moved, nil
		}
		if holder != nil && findMoved(likeness(holder), then, now, likeness) != nil {
			holder = nil
			err = errDisplaced
		}
	}
	if holder != nil && hasCloserRival(holder, then.Question(id), then, now) {
		return nil, errReworded
	}
	return holder, err
}

// hasCloserRival reports whether some question that is new or reworded reads more like the one that
// was asked than the holder of its id does. Then nobody can say which of the two it has become.
func hasCloserRival(holder, asked *course.Question, then, now *course.Course) bool {
	holders := resemblance(asked, holder)
	for _, id := range now.QuestionIDs() {
		q := now.Question(id)
		unchanged := then.HasQuestion(id) && promptOf(then.Question(id)) == promptOf(q)
		if !unchanged && resemblance(asked, q) > holders {
			return true
		}
	}
	return false
}

// resemblance returns the share of the words and numbers in two prompts that both have.
func resemblance(a, b *course.Question) float64 {
	inA, inB := vocabulary(a), vocabulary(b)
	shared := 0
	for _, word := range inA {
		if slices.Contains(inB, word) {
			shared++
		}
	}
	return float64(shared) / float64(max(1, len(inA)+len(inB)-shared))
}

func vocabulary(q *course.Question) []string {
	var words []string
	for _, translation := range q.Prompt {
		isGap := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) }
		words = append(words, strings.FieldsFunc(strings.ToLower(translation.Words), isGap)...)
	}
	return sortedSet(words)
}

// findMoved returns a question of c with this likeness whose id stands for something else in the other version.
func findMoved(want string, c, other *course.Course, likeness func(*course.Question) string) *course.Question {
	for _, id := range c.QuestionIDs() {
		q := c.Question(id)
		if likeness(q) == want && (!other.HasQuestion(id) || likeness(other.Question(id)) != want) {
			return q
		}
	}
	return nil
}

func promptOf(q *course.Question) string { return strings.ReplaceAll(wordsOf(q.Prompt), " ", "") }

func promptAndOptions(q *course.Question) string {
	return promptOf(q) + "\n" + strings.Join(answerTexts(q), "\n")
}

// wordsOf returns a text in all its languages, however it is spaced.
func wordsOf(text course.Text) string {
	var words []string
	for _, translation := range text {
		words = append(words, strings.Fields(translation.Words)...)
	}
	return strings.Join(words, " ")
}

// followOptions returns an answer to the question as it was, with the ids that the chosen texts have now.
func followOptions(given json.RawMessage, then, now *course.Question) (json.RawMessage, error) {
	sent := gjson.ParseBytes(given)
	if len(then.Options) == 0 || len(now.Options) == 0 || sent.Type == gjson.Null {
		return given, nil
	}
	var ids []string
	for _, choice := range sent.Array() {
		id, err := followOption(document.Scalar(choice), then, now)
		if err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	if sent.IsArray() {
		return encode.JSON(ids), nil
	}
	return encode.JSON(ids[0]), nil
}

func followOption(typedID string, then, now *course.Question) (string, error) {
	chosen := then.Option(typedID)
	if chosen == nil {
		// An id may be typed in another case.
		i := slices.IndexFunc(then.Options, func(o course.Option) bool { return strings.EqualFold(o.ID, strings.TrimSpace(typedID)) })
		if i < 0 {
			return typedID, nil
		}
		chosen = &then.Options[i]
	}
	holder := now.Option(chosen.ID)
	if holder != nil && wordsOf(holder.Text) == wordsOf(chosen.Text) {
		return holder.ID, nil
	}
	if moved := optionWith(now, chosen.Text); moved != nil {
		return moved.ID, nil
	}
	if holder != nil && optionWith(then, holder.Text) != nil {
		return "", errors.New("the option that was chosen is gone, and another has taken its id")
	}
	return chosen.ID, nil
}

func optionWith(q *course.Question, text course.Text) *course.Option {
	for i := range q.Options {
		if wordsOf(q.Options[i].Text) == wordsOf(text) {
			return &q.Options[i]
		}
	}
	return nil
}

// withOptionIDsOf returns a later form of a question with its key in the ids that the learner saw.
func withOptionIDsOf(seen, later *course.Question) *course.Question {
	q := *later
	q.Key.Options = nil
	for _, id := range later.Key.Options {
		if then, err := followOption(id, later, seen); err == nil {
			id = then
		}
		q.Key.Options = append(q.Key.Options, id)
	}
	return &q
}
