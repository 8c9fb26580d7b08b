package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/tidwall/gjson"

	"stepwell/domain/cohort"
	"stepwell/domain/draft"
	"stepwell/domain/record"
)

var (
	draftQuestionsPrompt = lazyPrompt("draft_questions")
	draftHelpPrompt      = lazyPrompt("draft_help")
)

// Draft asks for questions on a task, or for a question's help. What passes the checks is added to the brief's changes.
func (c *Client) Draft(ctx context.Context, courseID string, b *draft.Brief) error {
	job := drafting{b}
	q := job.questions()
	if b.Kind == draft.Questions {
		q = job.help()
	}
	// A course's authors count together as one learner, and leave half of the course's calls to the real ones.
	q.member = cohort.Member{Course: courseID}
	q.budget = record.Budget{PerLearner: b.Budget.PerLearner, PerCourse: optionalShare(b.Budget).PerCourse}
	return c.ask(ctx, q)
}

// drafting is one request of an author's.
type drafting struct{ brief *draft.Brief }

func (job drafting) data(more ordered) ordered {
	b := job.brief
	return append(ordered{{"course", b.Course}, {"guidance", b.Guidance}, {"language", b.Language}, {"skills", b.Skills}}, more...)
}

func (job drafting) questions() question {
	b := job.brief
	mistake := object(
		property{"answer", textSchema},
		property{"feedback", textSchema},
		property{"misconception", object(property{"title", textSchema}, property{"explanation", textSchema})},
	)
	idea := object(
		property{"skill", textSchema},
		property{"type", oneOf("choice", "number", "text")},
		property{"prompt", textSchema},
		property{"answer", textSchema},
		property{"wrong", listOf(mistake)},
		property{"hints", textListSchema},
		property{"explanation", textSchema},
	)
	return question{
		prompt: draftQuestionsPrompt(),
		data:   job.data(ordered{{"lesson", b.Material}, {"asked", b.Asked}, {"misconceptions", b.Misconceptions}}),
		schema: object(property{"questions", listOf(idea)}),
		accept: job.acceptQuestions,
	}
}

// acceptQuestions takes those that are sound. Only a reply with none is worth the cost of a repair.
func (job drafting) acceptQuestions(reply gjson.Result, _ string) error {
	flaw := errors.New("it has no questions")
	written := reply.Get("questions").Array()
	for i, each := range written[:min(len(written), draft.ProposalsMax)] {
		if err := job.acceptQuestion(each); err != nil {
			flaw = fmt.Errorf("question %d: %w", i+1, err)
		}
	}
	if len(job.brief.Changes) == 0 {
		return flaw
	}
	return nil
}

func (job drafting) acceptQuestion(written gjson.Result) error {
	var idea draft.Idea
	if err := job.read(written, &idea); err != nil {
		return err
	}
	return job.brief.ProposeQuestion(idea)
}

func (job drafting) help() question {
	b := job.brief
	step := object(property{"prompt", textSchema}, property{"type", oneOf("read", "number", "text")}, property{"answer", textSchema})
	return question{
		prompt: draftHelpPrompt(),
		data:   job.data(ordered{{"question", b.Material}, {"wantsHints", b.LacksHints}, {"wantsSteps", b.LacksSteps}}),
		schema: object(property{"hints", textListSchema}, property{"steps", listOf(step)}),
		accept: job.acceptHelp,
	}
}

func (job drafting) acceptHelp(reply gjson.Result, _ string) error {
	var help draft.Help
	if err := job.read(reply, &help); err != nil {
		return err
	}
	return job.brief.ProposeHelp(help)
}

// read decodes a part of the reply, unless it has a link of the model's own choosing or repeats the guidance.
func (job drafting) read(written gjson.Result, into any) error {
	if err := checkProse(stringsIn(written), job.brief.Material, job.brief.Guidance); err != nil {
		return err
	}
	if json.Unmarshal([]byte(written.Raw), into) != nil {
		return errors.New("it does not follow the schema, in which every answer is a string")
	}
	return nil
}
