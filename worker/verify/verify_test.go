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

// inspect checks one link against a fetch that reaches no network.
func inspect(tb testing.TB, fetch func(url string) effect.Response, checks ...course.Check) *record.Inspection {
	tb.Helper()
	v := Verifier{
		Fetch:        func(_ context.Context, r effect.Request) (effect.Response, error) { return fetch(r.URL), nil },
		Fingerprints: nobodyElse{},
		Now:          func() calendar.Time { return 1 },
	}
	request := &record.Inspect{Deliverables: []record.Handed{{ID: "site", Type: course.URLDeliverable, Value: "https://example.org/"}}}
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
		found.Faults[0].Cause != record.LinkPrivateHost {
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

func TestAPageIsDecodedAsABrowserWould(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, contentType, body, want string }{
		{"by its header", "text/html; charset=windows-1251", "\xf1\xe0\xe9\xf2", "сайт"},
		{"by its meta element", "text/html", "<meta charset=KOI8-R>\xd3\xc1\xca\xd4", "<meta charset=KOI8-R>сайт"},
		{"by a byte order mark of UTF-16", "text/plain", "\xff\xfeA\x040\x049\x04B\x04", "сайт"},
		{"by a byte order mark before the header", "text/html; charset=iso-8859-1", "\xef\xbb\xbfсайт", "сайт"},
		{"with several bytes to a character", "text/html; charset=Shift_JIS", "\x93\xfa\x96\x7b", "日本"},
		{"as undeclared UTF-8", "text/html", "<p>сайт</p>", "<p>сайт</p>"},
		{"as Western text if nothing else fits", "text/html", "<p>caf\xe9</p>", "<p>café</p>"},
		{"with its damage replaced", "text/html; charset=utf-8", "a\xffb", "a\uFFFDb"},
	} {
		if got := fetched("", serving(c.contentType, c.body)("")).source; got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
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
	f.Fuzz(func(t *testing.T, contentType, body string) {
		found := inspect(
			t,
			serving(contentType, body),
			course.Check{Type: course.Selector, Selector: "td"},
			course.Check{Type: course.Words, Min: 2},
		)
		if len(found.Judgements) < 2 && len(found.Unchecked) == 0 {
			t.Fatalf("a check gave neither a mark nor a reason: %+v", found)
		}
	})
}
