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

// Draft asks for questions on a task, or for a question's help. It lays what passes the checks over d, and returns those changes.
func (c *Client) Draft(ctx context.Context, courseID string, d *draft.Draft, key draft.Key, b draft.Brief) ([]draft.Change, error) {
	job := &drafting{draft: d, key: key, brief: b}
	q := job.questions()
	if key.Kind == draft.Questions {
		q = job.help()
	}
	// A course's authors count together as one learner, and leave half of the course's calls to the real ones.
	q.member = cohort.Member{Course: courseID}
	q.budget = record.Budget{PerLearner: b.Budget.PerLearner, PerCourse: spare(b.Budget).PerCourse}
	err := c.ask(ctx, q)
	return job.changes, err
}

// drafting is one request of an author's. Its prompts are loaded on use, since few isolates ever serve one.
type drafting struct {
	draft   *draft.Draft
	key     draft.Key
	brief   draft.Brief
	changes []draft.Change
}

func (job *drafting) data(more ordered) ordered {
	b := job.brief
	return append(ordered{{"course", b.Course}, {"guidance", b.Guidance}, {"language", b.Language}, {"skills", b.Skills}}, more...)
}

func (job *drafting) questions() question {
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
		prompt: loadPrompt("draft_questions"),
		data:   job.data(ordered{{"lesson", b.Material}, {"asked", b.Asked}, {"misconceptions", b.Misconceptions}}),
		schema: object(property{"questions", listOf(idea)}),
		accept: job.acceptQuestions,
	}
}

// acceptQuestions takes those that are sound. Only a reply with none is worth the cost of a repair.
func (job *drafting) acceptQuestions(reply gjson.Result, _ string) error {
	flaw := errors.New("it has no questions")
	written := reply.Get("questions").Array()
	for i, each := range written[:min(len(written), draft.ProposalsMax)] {
		if err := job.acceptQuestion(each); err != nil {
			flaw = fmt.Errorf("question %d: %w", i+1, err)
		}
	}
	if len(job.changes) == 0 {
		return flaw
	}
	return nil
}

func (job *drafting) acceptQuestion(written gjson.Result) error {
	var idea draft.Idea
	if err := job.read(written, &idea); err != nil {
		return err
	}
	changes, err := job.draft.ProposeQuestion(idea, job.brief)
	job.changes = append(job.changes, changes...)
	return err
}

func (job *drafting) help() question {
	b := job.brief
	step := object(property{"prompt", textSchema}, property{"type", oneOf("read", "number", "text")}, property{"answer", textSchema})
	return question{
		prompt: loadPrompt("draft_help"),
		data:   job.data(ordered{{"question", b.Material}, {"wantsHints", b.LacksHints}, {"wantsSteps", b.LacksSteps}}),
		schema: object(property{"hints", textListSchema}, property{"steps", listOf(step)}),
		accept: job.acceptHelp,
	}
}

func (job *drafting) acceptHelp(reply gjson.Result, _ string) error {
	var help draft.Help
	if err := job.read(reply, &help); err != nil {
		return err
	}
	change, err := job.draft.ProposeHelp(job.key, help, job.brief)
	if err != nil {
		return err
	}
	job.changes = []draft.Change{change}
	return nil
}

// read decodes a part of the reply, unless it has a link of the model's own choosing or repeats the guidance.
func (job *drafting) read(written gjson.Result, into any) error {
	if err := checkProse(stringsIn(written), job.brief.Material, job.brief.Guidance); err != nil {
		return err
	}
	if json.Unmarshal([]byte(written.Raw), into) != nil {
		return errors.New("it does not follow the schema, in which every answer is a string")
	}
	return nil
}
