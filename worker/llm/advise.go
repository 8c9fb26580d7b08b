package llm

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
	"stepwell/domain/record"
	"stepwell/domain/support"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
)

var supportPrompt = loadPrompt("support")

const (
	// lookupsMax is how often the model may look something up for one question.
	lookupsMax      = 3
	summaryRunesMax = 300
)

// The actions of a reply.
const (
	answerAction   = "answer"
	fetchAction    = "fetch_external"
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
	knowledge []support.Entry
	lookups   []Lookup
	// results holds what the lookups have returned so far.
	results []record.Named
}

// Advise has the model answer a question, looking things up as it needs. With no answer and no
// error it has chosen to escalate, and summary says why.
func (c *Client) Advise(
	ctx context.Context,
	try effect.Try,
	knowledge []support.Entry,
	lookups []Lookup,
	deadline calendar.Time,
) (answer *record.Answer, summary string, err error) {
	s := &consultation{knowledge: knowledge, lookups: lookups, results: []record.Named{}}
	for {
		reply, err := c.nextAction(ctx, try, s, deadline)
		if err != nil {
			return nil, "", err
		}
		data := reply.Get("data")
		switch reply.Get("action").Str {
		case answerAction:
			return s.answer(data), "", nil
		case escalateAction:
			return nil, wording.Shorten(linkFree(data.Get("summary").Str), summaryRunesMax), nil
		}
		if len(s.results) == lookupsMax {
			return nil, "", effect.UnusableError("the LLM kept looking things up")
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
		budget:   request.Budget,
		deadline: deadline,
		prompt:   supportPrompt,
		schema:   s.schema(),
		data: map[string]any{
			"question":  request.Question,
			"dialogue":  request.Dialogue,
			"language":  request.Language,
			"task":      request.Task,
			"knowledge": s.knowledge,
			"lookups":   s.lookups,
			"results":   s.results,
		},
		accept: func(given gjson.Result) error {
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
		property{"action", oneOf(answerAction, fetchAction, escalateAction)},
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
		return s.checkLinks(data.Get("text").Str)
	case fetchAction:
		if s.lookup(data.Get("endpoint").Str) == nil {
			return errors.New("data.endpoint must be the name of one of the lookups")
		}
		return nil
	case escalateAction:
		return nil
	default:
		return errors.New("action must be answer, fetch_external or escalate")
	}
}

// checkLinks lets an answer pass on a link from the knowledge or a lookup, and no other.
func (s *consultation) checkLinks(text string) error {
	known := linksIn(string(encode.JSON([]any{s.knowledge, s.results})))
	for _, link := range linksIn(text) {
		if !slices.Contains(known, link) {
			return errors.New("data.text holds a link that is in no entry or result")
		}
	}
	return nil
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
