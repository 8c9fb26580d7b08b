package llm

import (
	"context"
	"errors"
	"regexp"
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

// LookupsMax is how often the model may look something up for one question.
const LookupsMax = 3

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
	results   []record.Named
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
	request, s := try.Support, &consultation{knowledge, lookups, []record.Named{}}
	for {
		var reply gjson.Result
		err := c.ask(ctx, question{
			member: try.Member, budget: request.Budget, deadline: deadline, prompt: supportPrompt, schema: s.schema(),
			data: map[string]any{
				"question": request.Question, "dialogue": request.Dialogue, "language": request.Language, "task": request.Task,
				"knowledge": knowledge, "lookups": lookups, "results": s.results,
			},
			accept: func(given gjson.Result) error { reply = given; return s.check(given) },
		})
		data := reply.Get("data")
		switch action := reply.Get("action").Str; {
		case err != nil:
			return nil, "", err
		case action == answerAction:
			return s.answer(data), "", nil
		case action == escalateAction:
			const summaryRunesMax = 300
			return nil, wording.Shorten(plain(data.Get("summary").Str), summaryRunesMax), nil
		case len(s.results) == LookupsMax:
			return nil, "", effect.UnusableError("the LLM kept looking things up")
		}
		lookup := s.lookup(data.Get("endpoint").Str)
		s.results = append(
			s.results,
			record.Named{ID: lookup.Name, Text: lookup.Fetch(ctx, data.Get("params"), max(1, deadline.Since(c.Now())))},
		)
	}
}

func (s *consultation) schema() schema {
	names := []string{"none"}
	for _, lookup := range s.lookups {
		names = append(names, lookup.Name)
	}
	return object(
		member{"action", oneOf(answerAction, fetchAction, escalateAction)}, member{"reason", textSchema},
		member{"data", object(
			member{"text", textSchema}, member{"sources", `{"type":"array","items":{"type":"string"}}`},
			member{"endpoint", oneOf(names...)}, member{"params", object(member{"query", textSchema})}, member{"summary", textSchema},
		)},
	)
}

func (s *consultation) lookup(name string) *Lookup {
	if i := slices.IndexFunc(s.lookups, func(l Lookup) bool { return l.Name == name }); i >= 0 {
		return &s.lookups[i]
	}
	return nil
}

func (s *consultation) check(reply gjson.Result) error {
	switch data := reply.Get("data"); reply.Get("action").Str {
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

// linkTarget finds what Markdown or a browser would turn into a link.
var linkTarget = regexp.MustCompile(`(?i)(?:\]\(|\]:)\s*<?([^\s<>)]+)|((?:[a-z][a-z0-9+.-]*://|www\.)[^\s<>"\\)\]]+)`)

func linksIn(text string) []string {
	var links []string
	for _, match := range linkTarget.FindAllStringSubmatch(text, -1) {
		links = append(links, strings.TrimRight(match[1]+match[2], ".,;:!?"))
	}
	return links
}

// checkLinks lets an answer pass on a link from the knowledge or a lookup, and no other.
func (s *consultation) checkLinks(text string) error {
	known := linksIn(string(encode.JSON([]any{s.knowledge, s.results})))
	if slices.ContainsFunc(linksIn(text), func(link string) bool { return !slices.Contains(known, link) }) {
		return errors.New("data.text holds a link that is in no entry or result")
	}
	return nil
}

func (s *consultation) answer(data gjson.Result) *record.Answer {
	answer := &record.Answer{Text: wording.Shorten(strings.TrimSpace(data.Get("text").Str), support.AnswerRunesMax)}
	for _, source := range data.Get("sources").Array() {
		shown := s.lookup(source.Str) != nil || slices.ContainsFunc(s.knowledge, func(e support.Entry) bool { return e.ID == source.Str })
		if shown && !slices.Contains(answer.Sources, source.Str) {
			answer.Sources = append(answer.Sources, source.Str)
		}
	}
	return answer
}
