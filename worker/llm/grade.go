package llm

import (
	"context"
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/answer"
	"stepwell/domain/record"
	"stepwell/worker/effect"
)

var gradePrompt = loadPrompt("grade")

const noMisconception = "none"

// itemKey stands for an author's id, which may hold anything.
func itemKey(i int) string { return fmt.Sprintf("item%d", i+1) }

// Grade has open work judged. A judgement that does not fit is left out, and the others stand.
func (c *Client) Grade(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	grade, judgements := try.Grade, map[string]record.Judgement{}
	err := c.ask(ctx, question{
		member: try.Member, budget: grade.Budget, prompt: gradePrompt, data: gradeData(grade), schema: gradeSchema(grade),
		accept: func(reply gjson.Result) error {
			var faults []error
			for i, item := range grade.Items {
				if judgement, err := c.readJudgement(reply.Get(itemKey(i)), grade); err != nil {
					faults = append(faults, fmt.Errorf("%s %w", itemKey(i), err))
				} else {
					judgements[item.ID] = judgement
				}
			}
			return errors.Join(faults...)
		},
	})
	unusable, isUnusable := errors.AsType[effect.UnusableError](err)
	lasting, isLasting := errors.AsType[lastingError](err)
	switch {
	case err == nil, isUnusable && len(judgements) > 0:
		return effect.Outcome{Result: record.Result{Judgements: judgements}}, nil
	case isUnusable:
		return effect.Failed(unusable.Error()), nil
	case isLasting && !grade.Overdue: // there is no point in being patient before a mentor is asked
		outcome := effect.Failed(lasting.Reason)
		outcome.Failure.Outage, outcome.Failure.RetryAt = true, c.Now().Add(lasting.After)
		return outcome, nil
	default:
		return effect.Outcome{}, err
	}
}

func gradeData(grade *record.Grade) any {
	type item struct {
		Text      string   `json:"text"`
		Reference string   `json:"reference,omitempty"`
		Criteria  []string `json:"criteria,omitempty"`
	}
	items := map[string]item{}
	for i, it := range grade.Items {
		items[itemKey(i)] = item{it.Text, it.Reference, it.Criteria}
	}
	return map[string]any{
		"task": grade.Task, "items": items, "misconceptions": append([]record.Named{}, grade.Misconceptions...),
		"language": grade.Language, "work": grade.Work,
	}
}

func gradeSchema(grade *record.Grade) schema {
	misconceptions := []string{noMisconception}
	for _, m := range grade.Misconceptions {
		misconceptions = append(misconceptions, m.ID)
	}
	judgement := object( // the quote comes first, so that the score follows from it
		member{"quote", textSchema}, member{"score", shareSchema}, member{"confidence", shareSchema},
		member{"misconception", oneOf(misconceptions...)}, member{"feedback", textSchema},
	)
	var items []member
	for i := range grade.Items {
		items = append(items, member{itemKey(i), judgement})
	}
	return object(items...)
}

func (c *Client) readJudgement(given gjson.Result, grade *record.Grade) (record.Judgement, error) {
	isShare := func(value gjson.Result) bool { return value.Type == gjson.Number && 0 <= value.Num && value.Num <= 1 }
	score, confidence, quote := given.Get("score"), given.Get("confidence"), strings.TrimSpace(given.Get("quote").Str)
	switch {
	case !given.IsObject():
		return record.Judgement{}, errors.New("is missing")
	case !isShare(score) || !isShare(confidence):
		return record.Judgement{}, errors.New("needs a score and a confidence, each a number from 0 to 1")
	case (quote != "" || score.Num > 0) && !quotes(grade.Work, quote):
		return record.Judgement{}, errors.New("needs a quote copied exactly from the work")
	}
	judgement := record.Judgement{
		Score:   score.Num,
		Quote:   quote,
		Comment: plain(given.Get("feedback").Str),
		By: record.Evaluator{
			Kind:       record.ByLLM,
			Name:       c.Settings.Model,
			Prompt:     gradePrompt.version,
			Confidence: record.Round(confidence.Num),
		},
	}
	if id := given.Get("misconception").Str; slices.ContainsFunc(grade.Misconceptions, func(m record.Named) bool { return m.ID == id }) {
		judgement.Signs = []string{id}
	}
	return judgement, nil
}

var htmlTag = regexp.MustCompile(`<[^<>]*>`)

// quotes reports whether quote is in the work, or in what a reader of its HTML would see.
// Spacing and letter case do not count, and a letter or two prove nothing.
func quotes(work, quote string) bool {
	const runesMin = 3
	squeeze := func(text string) string { return strings.ReplaceAll(answer.Fold(text, answer.Folding{}), " ", "") }
	quote, whole := squeeze(quote), squeeze(work)
	if utf8.RuneCountInString(quote) < runesMin {
		return quote == whole
	}
	return strings.Contains(whole, quote) || strings.Contains(squeeze(html.UnescapeString(htmlTag.ReplaceAllString(work, ""))), quote)
}

var link = regexp.MustCompile(`(?i)://|\bwww\.|\]\(|\]:`)

// plain returns a model's words for a learner, or nothing if they hold a link: the model chooses no URL.
func plain(text string) string {
	if link.MatchString(text) {
		return ""
	}
	return strings.Join(strings.Fields(text), " ")
}
