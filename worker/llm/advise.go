package llm

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/record"
	"stepwell/domain/support"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
)

var supportPrompt = lazyPrompt("support")

const (
	// lookupsMax is how often the model may look something up for one question.
	lookupsMax      = 3
	summaryRunesMax = 300
)

// The actions of a reply.
const (
	answerAction   = "answer"
	fetchAction    = "fetch_external"
	tutorAction    = "tutor"
	escalateAction = "escalate"
)

// Lookup is something that the model may ask for by name.
type Lookup struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	// Fetch returns text for the model, also when it fails.
	Fetch func(ctx context.Context, params gjson.Result, timeLeft calendar.Duration) string `json:"-"`
}

// consultation is one question on its way to an answer.
type consultation struct {
	request   *record.Support
	knowledge []support.Entry
	lookups   []Lookup
	// results holds what the lookups have returned so far.
	results []record.Named
}

// Advise has the model answer a question, looking things up as it needs. With no answer and no
// error it has chosen to hand the question to the tutor, or else to escalate it.
func (c *Client) Advise(
	ctx context.Context,
	try effect.Try,
	knowledge []support.Entry,
	lookups []Lookup,
	deadline calendar.Time,
) (record.Advice, error) {
	s := &consultation{request: try.Support, knowledge: knowledge, lookups: lookups, results: []record.Named{}}
	for {
		reply, err := c.nextAction(ctx, try, s, deadline)
		if err != nil {
			return record.Advice{}, err
		}
		data := reply.Get("data")
		switch reply.Get("action").Str {
		case answerAction:
			return record.Advice{Written: s.answer(data)}, nil
		case tutorAction:
			return record.Advice{ForTutor: true}, nil
		case escalateAction:
			return record.Advice{Summary: wording.Shorten(linkFree(data.Get("summary").Str), summaryRunesMax)}, nil
		}
		if len(s.results) == lookupsMax {
			return record.Advice{}, effect.UnusableError("the LLM kept looking things up")
		}
		lookup := s.lookup(data.Get("endpoint").Str)
		timeLeft := max(1, deadline.Since(c.Now()))
		text := lookup.Fetch(ctx, data.Get("params"), timeLeft)
		s.results = append(s.results, record.Named{ID: lookup.Name, Text: text})
	}
}

// nextAction shows the model the question with all that has been looked up, and returns a reply that has passed s.check.
func (c *Client) nextAction(ctx context.Context, try effect.Try, s *consultation, deadline calendar.Time) (gjson.Result, error) {
	request := try.Support
	var reply gjson.Result
	err := c.ask(ctx, question{
		member:   try.Member,
		budget:   supportShare(request.Budget),
		deadline: deadline,
		prompt:   supportPrompt(),
		schema:   s.schema(),
		data: ordered{
			{"course", request.Course},
			{"lookups", s.lookups},
			{"knowledge", s.knowledge},
			{"guidance", request.Guidance},
			{"task", request.Task},
			{"language", request.Language},
			{"dialogue", request.Dialogue},
			{"question", request.Question},
			{"results", s.results},
		},
		accept: func(given gjson.Result, _ string) error {
			reply = given
			return s.check(given)
		},
	})
	return reply, err
}

func (s *consultation) schema() schema {
	endpoints := []string{"none"}
	for _, lookup := range s.lookups {
		endpoints = append(endpoints, lookup.Name)
	}
	return object(
		property{"action", oneOf(answerAction, fetchAction, tutorAction, escalateAction)},
		property{"reason", textSchema},
		property{"data", object(
			property{"text", textSchema},
			property{"sources", textListSchema},
			property{"endpoint", oneOf(endpoints...)},
			property{"params", object(property{"query", textSchema})},
			property{"summary", textSchema},
		)},
	)
}

// lookup returns nil if there is none of this name.
func (s *consultation) lookup(name string) *Lookup {
	if i := slices.IndexFunc(s.lookups, func(l Lookup) bool { return l.Name == name }); i >= 0 {
		return &s.lookups[i]
	}
	return nil
}

func (s *consultation) check(reply gjson.Result) error {
	data := reply.Get("data")
	switch reply.Get("action").Str {
	case answerAction:
		if strings.TrimSpace(data.Get("text").Str) == "" {
			return errors.New("an answer needs data.text")
		}
		return checkProse(data.Get("text").Str, []any{s.knowledge, s.results}, s.request.Guidance)
	case fetchAction:
		if s.lookup(data.Get("endpoint").Str) == nil {
			return errors.New("data.endpoint must be the name of one of the lookups")
		}
		return nil
	case tutorAction, escalateAction:
		return nil
	default:
		return errors.New("action must be answer, fetch_external, tutor or escalate")
	}
}

// answer keeps only those sources that the model was really shown.
func (s *consultation) answer(data gjson.Result) *record.Answer {
	answer := &record.Answer{Text: wording.Shorten(strings.TrimSpace(data.Get("text").Str), support.AnswerRunesMax)}
	for _, source := range data.Get("sources").Array() {
		if s.wasShown(source.Str) && !slices.Contains(answer.Sources, source.Str) {
			answer.Sources = append(answer.Sources, source.Str)
		}
	}
	return answer
}

func (s *consultation) wasShown(source string) bool {
	return s.lookup(source) != nil || slices.ContainsFunc(s.knowledge, func(e support.Entry) bool { return e.ID == source })
}
