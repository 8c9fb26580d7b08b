package llm

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/record"
	"stepwell/domain/trust"
	"stepwell/worker/effect"
	"stepwell/worker/settings"
)

const (
	testKey = "sk-the-key-of-the-school"
	// fitsEveryone is a reply that marking, support, the tutor and the probe all take.
	fitsEveryone = `{"item1": {"score": 0, "confidence": 1}, "action": "tutor", "text": "Why?", "word": "ready"}`
)

// tally is a meter with no limit, which counts the calls that are paid for.
type tally struct{ calls int }

func (t *tally) ReserveCall(context.Context, cohort.Member, string, record.Budget) (bool, error) {
	t.calls++
	return true, nil
}

func (t *tally) AddUsage(_ context.Context, _ cohort.Member, u cohort.Usage) error {
	t.calls += u.Calls
	return nil
}

func (*tally) TrustRecord(context.Context, string, trust.Marker) (trust.Record, error) {
	return trust.Record{}, nil
}

// server answers the body of a request.
type server func(request gjson.Result) (status int, body string)

func always(status int, body string) server {
	return func(gjson.Result) (int, string) { return status, body }
}

func clientOf(provider string, serve server) (*Client, *tally) {
	meter := &tally{}
	return &Client{
		Settings: settings.LLM{
			Provider: provider, Model: "asked", APIKey: testKey, Timeout: calendar.Minute, TokenField: "max_tokens", ThinkingLevel: "low",
		},
		Fetch: func(_ context.Context, r effect.Request) (effect.Response, error) {
			status, body := serve(gjson.ParseBytes(r.Body))
			return effect.Response{Status: status, Body: []byte(body)}, nil
		},
		Meter:   meter,
		Records: meter,
		Now:     func() calendar.Time { return 1 },
	}, meter
}

// goodBody is a whole reply in both wire formats.
func goodBody(promptTokens int) string {
	return fmt.Sprintf(`{"error": null, "model": "answered", "modelVersion": "answered",
		"choices": [{"finish_reason": "stop", "message": {"content": %[1]q}}], "usage": {"prompt_tokens": %[2]d},
		"candidates": [{"finishReason": "STOP", "content": {"parts": [{"text": %[1]q}]}}], "usageMetadata": {"promptTokenCount": %[2]d}}`,
		fitsEveryone, promptTokens)
}

const cutOffBody = `{"choices": [{"finish_reason": "length"}], "candidates": [{"finishReason": "MAX_TOKENS"}]}`

func gradeOf(work string) effect.Try {
	return effect.Try{Effect: record.Effect{Grade: &record.Grade{Work: work, Items: []record.GradeItem{{ID: "q"}}, Overdue: true}}}
}

// askers each send a learner's text, and return what went wrong.
var askers = map[string]func(ctx context.Context, c *Client, text string) error{
	"marking": func(ctx context.Context, c *Client, text string) error {
		outcome, err := c.Grade(ctx, gradeOf(text))
		if outcome.Failure != nil {
			return effect.UnusableError(outcome.Failure.Reason)
		}
		return err
	},
	"support": func(ctx context.Context, c *Client, text string) error {
		_, err := c.Advise(ctx, effect.Try{Effect: record.Effect{Support: &record.Support{Question: text}}}, nil, nil, 0)
		return err
	},
	"the tutor": func(ctx context.Context, c *Client, text string) error {
		shown := record.TutorContext{Learner: record.LearnerContext{Draft: text}}
		_, err := c.Tutor(ctx, effect.Try{Effect: record.Effect{Tutor: &record.Tutor{}}}, shown, 0)
		return err
	},
}

func TestAnErrorInA200CountsAsItsStatus(t *testing.T) {
	t.Parallel()
	passing := &effect.PassingError{Reason: "the LLM answered HTTP 502"}
	for body, want := range map[string]*effect.PassingError{
		`{"error": {"code": 502, "message": "my essay"}}`:                        passing,
		`{"error": "my essay"}`:                                                  passing,
		`{"success": false, "errors": [{"code": 3040}]}`:                         passing,
		`{"choices": [{"finish_reason": "error", "message": {"content": "{"}}]}`: passing,
		`{"choices": [{"error": {"code": "429"}}]}`:                              {Reason: "the LLM answered HTTP 429"},
		`{"error": {"code": 401, "message": "my essay"}}`: {
			Reason: "the LLM answered HTTP 401; its key, model or settings may be wrong", After: lastingWait,
		},
	} {
		for name, ask := range askers {
			for provider := range providers {
				c, meter := clientOf(provider, always(200, body))
				err := ask(t.Context(), c, "my essay")
				got, _ := errors.AsType[*effect.PassingError](err)
				// The error's message goes to the log, so it must not have the provider's words.
				if !cmp.Equal(got, want) || err.Error() != want.Reason || meter.calls != 0 {
					t.Errorf("%s with %s met %s: %v, for %d calls", name, provider, body, err, meter.calls)
				}
			}
		}
	}
}

func TestTheProbeShowsTheProvidersReason(t *testing.T) {
	t.Parallel()
	padding := strings.Repeat("x", 290)
	for body, want := range map[string]string{
		`{"error": {"message": "Unsupported parameter:\n max_tokens"}}`: "It said: Unsupported parameter: max_tokens",
		`{"error": "no such model"}`:                                    "It said: no such model",
		`{"errors": [{"message": "no route"}]}`:                         "It said: no route",
		`[{"error": {"message": "no location"}}]`:                       "It said: no location",
		"bad key " + testKey:                                            "It said: bad key [LLM_API_KEY]",
		padding + testKey + padding:                                     "x[LLM_API_…",
		"<html>Bad request</html>":                                      "may be wrong",
	} {
		c, _ := clientOf("openai", always(400, body))
		if got := c.Probe(t.Context()); got.Status != effect.Broken || !strings.HasSuffix(got.Detail, want) {
			t.Errorf("%.60s gives %+v", body, got)
		}
	}
}

// thinker is a model that needs so many tokens, and refuses a cap above its own.
func thinker(needs, capMax int64) server {
	return func(request gjson.Result) (int, string) {
		given := request.Get("max_tokens").Int() + request.Get("generationConfig.maxOutputTokens").Int()
		switch {
		case given > capMax:
			return 400, `{"error": {"message": "max_tokens is too large"}}`
		case given < needs:
			return 200, cutOffBody
		default:
			return 200, goodBody(0)
		}
	}
}

func TestAModelGetsRoomToThink(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		provider      string
		needs, capMax int64
		want          error
		paidCalls     int
	}{
		{"openai", 25_000, 100_000, nil, 2},
		{"openai", 10_000, 16_384, nil, 2},
		{"openai", 5000, 8192, nil, 2},
		{"openai", 100, 4096, nil, 1},
		{"openai", 5000, 4096, errCutOff, 1},
		{"openai", 50_000, 100_000, errCutOff, 2},
		{"gemini", 50_000, 65_536, nil, 2},
		{"gemini", 20_000, 32_768, nil, 2},
	} {
		for name, ask := range askers {
			c, meter := clientOf(tc.provider, thinker(tc.needs, tc.capMax))
			if err := ask(t.Context(), c, "work"); !errors.Is(err, tc.want) || meter.calls != tc.paidCalls {
				t.Errorf("%s with %+v: %v, for %d calls", name, tc, err, meter.calls)
			}
		}
		c, _ := clientOf(tc.provider, thinker(tc.needs, tc.capMax))
		if got := c.Probe(t.Context()); (got.Status == effect.Sound) != (tc.want == nil) {
			t.Errorf("the probe with %+v: %+v", tc, got)
		}
	}
}

func TestOlderModelsAreSentNoThinkingLevel(t *testing.T) {
	t.Parallel()
	for model, want := range map[string]string{
		"gemini-2.5-flash":      "",
		"models/gemini-1.5-pro": "",
		"gemma-3n-e4b-it":       "",
		"gemini-3.5-flash-lite": "LOW",
		"gemini-10-flash":       "LOW",
		"gemini-flash-latest":   "LOW",
	} {
		request := gemini{}.request(settings.LLM{Model: model, ThinkingLevel: "low"}, conversation{schema: textSchema})
		if got := gjson.GetBytes(request.Body, "generationConfig.thinkingConfig.thinkingLevel").Str; got != want {
			t.Errorf("%s is sent %q, want %q", model, got, want)
		}
	}
}

func TestAMarkNamesTheModelThatAnswered(t *testing.T) {
	t.Parallel()
	for provider := range providers {
		c, _ := clientOf(provider, always(200, goodBody(0)))
		outcome, err := c.Grade(t.Context(), gradeOf("work"))
		if by := outcome.Judgements["q"].By; err != nil || by.Name != "asked" || by.Model != "answered" {
			t.Errorf("with %s the mark is by %+v: %v", provider, by, err)
		}
	}
}

func TestAReplyToAPromptThatWasCutIsNotUsed(t *testing.T) {
	t.Parallel()
	const (
		english = "The river rises in spring, when the snow melts. "
		russian = "Весной река разливается, потому что тает снег. "
		chinese = "春天雪融化的时候，河水就会上涨。"
		spaces  = "                                        x\n"
	)
	for _, tc := range []struct {
		sentence       string
		bytes, counted int
		want           error
	}{
		{english, 47_000, 4096, errPromptCut},
		{english, 47_000, 2050, errPromptCut},
		{english, 47_000, 8192, errPromptCut},
		{english, 20_000, 4096, errPromptCut},
		{russian, 47_000, 4100, errPromptCut},
		{chinese, 47_000, 4100, errPromptCut},
		{english, 47_000, 9500, nil},
		{russian, 47_000, 7000, nil},
		{chinese, 47_000, 9000, nil},
		{spaces, 47_000, 4100, nil},
		{english, 47_000, 0, nil},
		{english, 47_000, 30, nil},
		{english, 100, 4096, nil},
	} {
		for name, ask := range askers {
			for provider := range providers {
				c, meter := clientOf(provider, always(200, goodBody(tc.counted)))
				err := ask(t.Context(), c, strings.Repeat(tc.sentence, tc.bytes/len(tc.sentence)))
				if !errors.Is(err, tc.want) || meter.calls != 1 {
					t.Errorf("%s with %s, %+v: %v, for %d calls", name, provider, tc, err, meter.calls)
				}
			}
		}
	}
}
