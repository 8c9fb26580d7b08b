package llm

import (
	"context"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/dialogue"
	"stepwell/domain/record"
	"stepwell/domain/search"
	"stepwell/worker/effect"
)

var (
	tutorPrompt  = lazyPrompt("tutor")
	reviewPrompt = lazyPrompt("review")
)

// Tutor has the model reply to a learner's turn, or review their draft.
func (c *Client) Tutor(ctx context.Context, try effect.Try, shown record.TutorContext, deadline calendar.Time) (*record.Proposal, error) {
	rubric := shown.Rubric
	shown.Rubric = nil
	for i, criterion := range rubric {
		shown.Rubric = append(shown.Rubric, record.Named{ID: itemKey(i), Text: criterion.Text})
	}
	var proposal *record.Proposal
	q := question{
		member:   try.Member,
		budget:   optionalShare(try.Tutor.Budget),
		deadline: deadline,
		prompt:   tutorPrompt(),
		data:     shown,
		// The model names the misconception first, so that its words follow from that.
		schema: object(
			property{"misconception", oneOrNone(shown.Misconceptions)},
			property{"text", textSchema},
			property{"ready", truthSchema},
		),
		accept: func(reply gjson.Result, _ string) (err error) {
			proposal, err = readProposal(reply, shown)
			if err == nil && try.Tutor.Review {
				proposal.Judgements = readVerdicts(reply, rubric, shown.Guidance)
				proposal.Notes = readNotes(reply.Get("notes"), shown.Learner.Draft, shown.Guidance)
			}
			return err
		},
	}
	if try.Tutor.Review {
		q.prompt = reviewPrompt()
		q.schema = reviewSchema(len(rubric))
	}
	if err := c.ask(ctx, q); err != nil {
		return nil, err
	}
	return proposal, nil
}

func readProposal(reply gjson.Result, shown record.TutorContext) (*record.Proposal, error) {
	proposal := &record.Proposal{Text: strings.TrimSpace(reply.Get("text").Str), Ready: reply.Get("ready").Type == gjson.True}
	if proposal.Text == "" || utf8.RuneCountInString(proposal.Text) > dialogue.ReplyRunesMax {
		return nil, errors.New("it needs a text of a few sentences")
	}
	// A weak model may give the name of the wrong idea as its whole reply, which would teach it.
	isTheReply := func(m record.Named) bool { return slices.Equal(search.Words(m.Text), search.Words(proposal.Text)) }
	if slices.ContainsFunc(shown.Misconceptions, isTheReply) {
		return nil, errors.New("the text states a wrong idea as if it were true")
	}
	named := reply.Get("misconception").Str
	if wasOffered(named, shown.Misconceptions) {
		proposal.Misconception = named
	}
	// A link in the learner's own words is not the course's.
	return proposal, checkProse(proposal.Text, []any{shown.Material, shown.Learner.Hints, shown.Learner.Related}, shown.Guidance)
}

func reviewSchema(criteria int) schema {
	var properties []property
	for i := range criteria {
		properties = append(properties, property{itemKey(i), object(property{"feedback", textSchema}, property{"met", truthSchema})})
	}
	return object(append(properties, property{"notes", notesSchema()}, property{"text", textSchema})...)
}

// readVerdicts returns the model's opinion of each criterion that it gave one on.
func readVerdicts(reply gjson.Result, rubric []record.Named, guidance string) map[string]record.Judgement {
	verdicts := map[string]record.Judgement{}
	for i, criterion := range rubric {
		given := reply.Get(itemKey(i))
		if met := given.Get("met"); met.IsBool() {
			verdicts[criterion.ID] = record.Judgement{
				Score:   record.OneIf(met.Bool()),
				Comment: safeRemark(given.Get("feedback"), guidance),
				By:      record.Evaluator{Kind: record.ByLLM},
			}
		}
	}
	return verdicts
}
