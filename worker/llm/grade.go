package llm

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/grading"
	"stepwell/domain/record"
	"stepwell/domain/trust"
	"stepwell/worker/effect"
)

var gradePrompt = lazyPrompt("grade")

const noMisconception = "none"

// itemKey names an item in the prompt and the schema, in place of an author's id, which may hold any characters.
func itemKey(i int) string { return fmt.Sprintf("item%d", i+1) }

// Marker returns the model and the prompt that mark work.
func (c *Client) Marker() trust.Marker {
	return trust.Marker{Model: c.Settings.Model, Prompt: gradePrompt().version}
}

// Grade has open work judged. A judgement that does not fit is left out, and the others stand.
func (c *Client) Grade(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	grade := try.Grade
	// This comes first, so that no reply that was paid for is lost if D1 is down.
	trustRecord, err := c.Records.TrustRecord(ctx, try.Member.Course, c.Marker())
	if err != nil {
		return effect.Outcome{}, err
	}
	// A repair adds to the judgements of the first reply.
	judgements := map[string]record.Judgement{}
	err = c.ask(ctx, question{
		member: try.Member,
		budget: grade.Budget,
		prompt: gradePrompt(),
		data:   gradeData(grade),
		schema: gradeSchema(grade),
		accept: func(reply gjson.Result, model string) error {
			fitting, flaws := c.readJudgements(reply, grade)
			for id, judgement := range fitting {
				judgement.By.Model = model
				judgements[id] = judgement
			}
			return flaws
		},
	})
	unusable, isUnusable := errors.AsType[effect.UnusableError](err)
	lasting, isLasting := errors.AsType[lastingError](err)
	switch {
	case err == nil, isUnusable && len(judgements) > 0:
		return effect.Outcome{Result: record.Result{Judgements: judgements, Earned: trustRecord.Earned()}}, nil
	case isUnusable:
		return effect.Failed(unusable.Error()), nil
	case isLasting && !grade.Overdue:
		// Waiting would not help, so a mentor is asked at once.
		outcome := effect.Failed(lasting.Reason)
		outcome.Failure.Outage = true
		outcome.Failure.RetryAt = c.Now().Add(lasting.After)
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
		items[itemKey(i)] = item{Text: it.Text, Reference: it.Reference, Criteria: it.Criteria}
	}
	return append(briefData(grade.Brief), ordered{
		{"items", items},
		// The prompt is to hold an empty list rather than null.
		{"misconceptions", append([]record.Named{}, grade.Misconceptions...)},
		{"wantsNotes", grade.WantsNotes},
		{"language", grade.Language},
		{"work", grade.Work},
	}...)
}

// briefData starts a prompt's data with what the author wrote.
func briefData(brief record.Brief) ordered {
	return ordered{
		{"course", brief.Course},
		{"guidance", brief.Guidance},
		{"task", brief.Task},
		{"objective", brief.Objective},
		{"body", brief.Body},
	}
}

// oneOrNone is the schema of a misconception that the model may name.
func oneOrNone(offered []record.Named) schema {
	ids := []string{noMisconception}
	for _, m := range offered {
		ids = append(ids, m.ID)
	}
	return oneOf(ids...)
}

// wasOffered keeps out a misconception that the model has made up.
func wasOffered(id string, offered []record.Named) bool {
	return slices.ContainsFunc(offered, func(m record.Named) bool { return m.ID == id })
}

func gradeSchema(grade *record.Grade) schema {
	// The model writes the quote first, so that its score follows from the quote.
	properties := []property{
		{"quote", textSchema},
		{"score", shareSchema},
		{"confidence", shareSchema},
		{"misconception", oneOrNone(grade.Misconceptions)},
		{"feedback", textSchema},
	}
	if grade.WantsNotes {
		properties = append(properties, property{"notes", notesSchema()})
	}
	judgement := object(properties...)
	var items []property
	for i := range grade.Items {
		items = append(items, property{itemKey(i), judgement})
	}
	return object(items...)
}

// readJudgements returns the judgements that fit, by the id of their item, and an error that names all the others.
func (c *Client) readJudgements(reply gjson.Result, grade *record.Grade) (map[string]record.Judgement, error) {
	judgements := map[string]record.Judgement{}
	var flaws []error
	for i, item := range grade.Items {
		judgement, err := c.readJudgement(reply.Get(itemKey(i)), grade)
		if err != nil {
			flaws = append(flaws, fmt.Errorf("%s %w", itemKey(i), err))
			continue
		}
		judgements[item.ID] = judgement
	}
	return judgements, errors.Join(flaws...)
}

func (c *Client) readJudgement(given gjson.Result, grade *record.Grade) (record.Judgement, error) {
	score := given.Get("score")
	confidence := given.Get("confidence")
	quote := strings.TrimSpace(given.Get("quote").Str)
	// Only a score of zero may go without a quote, since what is missing cannot be quoted.
	needsQuote := quote != "" || score.Num > 0
	switch {
	case !given.IsObject():
		return record.Judgement{}, errors.New("is missing")
	case !isShare(score) || !isShare(confidence):
		return record.Judgement{}, errors.New("needs a score and a confidence, each a number from 0 to 1")
	case needsQuote && !grading.IsQuoted(grade.Work, quote):
		return record.Judgement{}, errors.New("needs a quote copied exactly from the work")
	}
	judgement := record.Judgement{
		Score:   score.Num,
		Quote:   quote,
		Comment: safeRemark(given.Get("feedback"), grade.Guidance),
		Notes:   readNotes(given.Get("notes"), grade.Work, grade.Guidance),
		By: record.Evaluator{
			Kind:       record.ByLLM,
			Name:       c.Settings.Model,
			Prompt:     gradePrompt().version,
			Confidence: record.Round(confidence.Num),
		},
	}
	named := given.Get("misconception").Str
	if wasOffered(named, grade.Misconceptions) {
		judgement.Signs = []string{named}
	}
	return judgement, nil
}

func isShare(value gjson.Result) bool {
	return value.Type == gjson.Number && 0 <= value.Num && value.Num <= 1
}
