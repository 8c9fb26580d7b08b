package verify

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/worker/effect"
)

type nobodyElse struct{}

func (nobodyElse) ClaimFingerprints(context.Context, cohort.Member, string, []string) (string, []string, error) {
	return "", nil, nil
}

type oneCourse course.Course

func (c *oneCourse) Newest(context.Context, string) (*course.Course, error) {
	return (*course.Course)(c), nil
}

// inspect checks one link against a fetch that reaches no network.
func inspect(tb testing.TB, fetch func(url string) effect.Response, checks ...course.Check) *record.Inspection {
	tb.Helper()
	return inspectLink(tb, "https://example.org/", fetch, checks...)
}

func inspectLink(tb testing.TB, link string, fetch func(url string) effect.Response, checks ...course.Check) *record.Inspection {
	tb.Helper()
	v := Verifier{
		Fetch:        func(_ context.Context, r effect.Request) (effect.Response, error) { return fetch(r.URL), nil },
		Fingerprints: nobodyElse{},
		Courses:      &oneCourse{},
		Now:          func() calendar.Time { return 1 },
		GitHubAPI:    "https://api.example.org",
	}
	request := &record.Inspect{Deliverables: []record.Handed{{ID: "site", Type: course.URLDeliverable, Value: link}}}
	for i, check := range checks {
		check.Deliverable = "site"
		request.Checks = append(request.Checks, record.Check{Check: check, CriterionID: fmt.Sprint(i)})
	}
	outcome, err := v.Inspect(tb.Context(), effect.Try{Effect: record.Effect{Inspect: request}})
	if err != nil {
		tb.Fatal(err)
	}
	return outcome.Inspection
}

// What becomes of a criterion.
const (
	met      = "met"
	unmet    = "unmet"
	toMentor = "left to a mentor"
	dead     = "a dead link"
)

// fate returns what became of the first criterion.
func fate(found *record.Inspection) string {
	judgement, judged := found.Judgements["0"]
	switch {
	case len(found.Faults) > 0:
		return dead
	case !judged && len(found.Unchecked) > 0:
		return toMentor
	case !judged:
		return "left with no reason"
	case judgement.Score == 1:
		return met
	default:
		return unmet
	}
}

func contains(text string) course.Check { return course.Check{Type: course.Contains, Text: text} }

func serving(contentType, body string) func(string) effect.Response {
	return func(string) effect.Response {
		return effect.Response{Status: 200, Header: http.Header{"Content-Type": {contentType}}, Body: []byte(body)}
	}
}

func TestEveryHopIsChecked(t *testing.T) {
	t.Parallel()
	var fetched []string
	found := inspect(t, func(url string) effect.Response {
		fetched = append(fetched, url)
		return effect.Response{Status: 302, Header: http.Header{"Location": {[]string{"/next", "http://localhost/"}[len(fetched)-1]}}}
	})
	if !slices.Equal(fetched, []string{"https://example.org/", "https://example.org/next"}) ||
		found.Faults[0].Cause != record.LinkPrivateHost || found.Faults[0].URL != "https://example.org/" {
		t.Errorf("fetched %v and found %+v", fetched, found.Faults)
	}
}

func TestChecksSeeThePageAsABrowserDoes(t *testing.T) {
	t.Parallel()
	page := serving("text/html", `<!DOCTYPE html><TABLE><tr><td>Crème<td>br&ucirc;l<b>ée</b><tr><td>2 eggs</TABLE>
		<!-- <h1>secret</h1> --><script>"<h1>secret</h1>"</script>`)
	for _, c := range []struct {
		check course.Check
		score float64
	}{
		{course.Check{Type: course.Selector, Selector: "table > tbody > tr", Min: 2}, 1},
		{course.Check{Type: course.Selector, Selector: "tr", Min: 3}, 0},
		{course.Check{Type: course.Selector, Selector: "h1"}, 0},
		{course.Check{Type: course.Contains, Text: "CRE\u0300ME  brûlée"}, 1},
		{course.Check{Type: course.Contains, Text: "secret"}, 0},
		{course.Check{Type: course.Contains, Text: "<!doctype html>", Source: true}, 1},
		{course.Check{Type: course.Matches, Pattern: `\d+ eggs$`}, 1},
		{course.Check{Type: course.Words, Min: 4}, 1},
		{course.Check{Type: course.Words, Min: 5}, 0},
	} {
		if got, judged := inspect(t, page, c.check).Judgements["0"]; !judged || got.Score != c.score {
			t.Errorf("%+v: %+v, want %v", c.check, got, c.score)
		}
	}
}

// The parser's bound counts what the whole process allocates, so this test must not run beside the others.
func TestWhatCannotBeReadIsLeftUnmarked(t *testing.T) {
	var bomb strings.Builder
	for i := range 400 {
		fmt.Fprintf(&bomb, "<b id=%d>", i)
	}
	for name, page := range map[string]func(string) effect.Response{
		"a picture":                     serving("image/png", "\x89PNG"),
		"a small page with a huge tree": serving("text/html", "<p>"+bomb.String()+strings.Repeat("<p>x", 50_000)),
	} {
		if found := inspect(t, page, course.Check{Type: course.Selector, Selector: "h1"}); len(found.Judgements) > 0 || !found.Partial {
			t.Errorf("%s: %+v", name, found)
		}
	}
}

func FuzzPage(f *testing.F) {
	f.Add("text/html", "<table><tr><td>a b c d e f g h i j k l m n o p q r s t")
	f.Add("text/plain; charset=koi8-r", "\xff\xfe\x00")
	f.Add("text/html", `<meta http-equiv=refresh content="0;url='/'"><div id=a></div><script></script>`)
	f.Fuzz(func(t *testing.T, contentType, body string) {
		found := inspect(
			t,
			serving(contentType, body),
			course.Check{Type: course.Selector, Selector: "td"},
			course.Check{Type: course.Words, Min: 2},
		)
		if len(found.Judgements) < 2 && len(found.Unchecked) == 0 && len(found.Faults) == 0 {
			t.Fatalf("a check gave neither a mark nor a reason: %+v", found)
		}
	})
}
