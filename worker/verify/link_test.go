package verify

import (
	"net/http"
	"strings"
	"testing"

	"stepwell/domain/course"
	"stepwell/worker/effect"
)

func TestAWrongDecodingFailsNobody(t *testing.T) {
	t.Parallel()
	ascii := strings.Repeat("<p>filler ", 200)
	for _, c := range []struct{ name, contentType, body, phrase, want string }{
		{"declared in the header", "text/html; charset=windows-1251", "\xf1\xe0\xe9\xf2", "сайт", met},
		{"declared in a meta element", "text/html", "<meta charset=KOI8-R>\xd3\xc1\xca\xd4", "сайт", met},
		{"declared as Western", "text/html", "<meta charset=windows-1252>caf\xe9", "café", met},
		{"UTF-16 with its mark", "text/plain", "\xff\xfeA\x040\x049\x04B\x04", "сайт", met},
		{"a mark before the header", "text/html; charset=iso-8859-1", "\xef\xbb\xbfсайт", "сайт", met},
		{"Shift_JIS", "text/html; charset=Shift_JIS", "\x8e\x84\x82\xcc\x92\xeb", "私の庭", met},
		{"EUC-KR", "text/html", "<meta charset=euc-kr>\xc1\xa4\xbf\xf8", "정원", met},
		{"undeclared UTF-8 after much ASCII", "text/html", ascii + "сайт", "сайт", met},
		{"plain text that quotes a meta element", "text/plain", "<meta charset=koi8-r> сайт", "сайт", met},
		{"undeclared and not UTF-8", "text/html", ascii + "caf\xe9", "café", toMentor},
		{"not what it declares", "text/html; charset=utf-8", "caf\xe9", "café", toMentor},
		{"UTF-8 that declares otherwise", "text/html; charset=iso-8859-1", "café", "café", toMentor},
		{"an encoding that nobody knows", "text/html; charset=x-local", "caf\x8e", "café", toMentor},
		{"an encoding that browsers refuse", "text/html; charset=iso-2022-kr", "cafe", "cafe", toMentor},
		{"UTF-16 with no mark", "text/plain", "c\x00a\x00f\x00e\x00", "cafe", toMentor},
		{"damaged elsewhere", "text/html", "\xa9 cafe", "cafe", met},
		{"well read and wrong", "text/html; charset=Shift_JIS", "\x93\xfa\x96\x7b", "私の庭", unmet},
		{"about the replacement character", "text/html", "\uFFFD", "café", unmet},
	} {
		if got := fate(inspect(t, serving(c.contentType, c.body), contains(c.phrase))); got != c.want {
			t.Errorf("%s: %s, want %s", c.name, got, c.want)
		}
	}
}

func TestWhatOnlyAScriptShowsIsLeftToAMentor(t *testing.T) {
	t.Parallel()
	const script = `<script type="module" src="/app.js"></script>`
	const prose = "<p>I grow beans, peas and three kinds of tomato behind the house.</p>"
	for page, want := range map[string]string{
		`<title>My app</title><div id="root"></div>` + script:                          toMentor,
		`<noscript>Turn JavaScript on.</noscript><app-root>Wait</app-root>` + script:   toMentor,
		`<div id="app"><p>Loading…</p></div>` + script:                                 toMentor,
		`<nav>Home About</nav><main></main><footer>` + prose + `</footer>` + script:    toMentor,
		`<h1>Hello</h1><ul id="list"></ul>` + script:                                   toMentor,
		`<script>document.write("<h1>My garden</h1>")</script>`:                        toMentor,
		`<iframe src="https://elsewhere.example.org/"></iframe>`:                       toMentor,
		`<h1>My garden</h1><div id="root"></div>` + script:                             met,
		`<p>Coming soon.</p>` + script:                                                 unmet,
		`<div id="root"><h1>My kitchen</h1></div>` + script:                            unmet,
		prose + `<div id="comments"></div>` + script:                                   unmet,
		`<div id="root"></div>`:                                                        unmet,
		`<div id="root"></div><script type="application/ld+json">{"a": "b"}</script> `: unmet,
	} {
		found := inspect(t, serving("text/html", page), contains("my garden"))
		if got := fate(found); got != want {
			t.Errorf("%s: %s, want %s", page, got, want)
		}
		if want == toMentor && !found.Partial {
			t.Errorf("%s: the LLM would mark it", page)
		}
	}
	inSource := course.Check{Type: course.Contains, Text: "<!doctype html>", Source: true}
	if got := fate(inspect(t, serving("text/html", script), inSource)); got != unmet {
		t.Errorf("a check of the source is %s", got)
	}
}

func TestARefreshIsFollowedLikeARedirect(t *testing.T) {
	t.Parallel()
	refresh := func(content string) string { return `<META HTTP-EQUIV="Refresh" CONTENT="` + content + `">` }
	for page, want := range map[string]string{
		refresh("0; url=/good/"):                          met,
		refresh("5;URL='good/'") + "<p>We have moved.":    met,
		refresh("0, https://example.org/good/#top"):       met,
		refresh("60; url=/good/"):                         met,
		`<base href="/good/x">` + refresh("0; url=./"):    met,
		refresh("0; url=/missing"):                        dead,
		refresh("0; url=/loop"):                           dead,
		refresh("0; url=http://localhost/good/"):          dead,
		refresh("600; url=/good/") + "<p>My kitchen":      unmet,
		refresh("5") + "<p>My kitchen":                    unmet,
		refresh("5; url=/") + "<p>My kitchen":             unmet,
		"<!--" + refresh("0; url=/good/") + "-->":         unmet,
		"<noscript>" + refresh("0; url=/good/") + "<p>My": unmet,
	} {
		site := func(url string) effect.Response {
			switch url {
			case "https://example.org/":
				return serving("text/html", page)(url)
			case "https://example.org/loop":
				return serving("text/html", refresh("0; url=/"))(url)
			case "https://example.org/missing":
				return effect.Response{Status: http.StatusNotFound}
			default:
				return serving("text/html", "<h1>My garden</h1>")(url)
			}
		}
		if got := fate(inspect(t, site, contains("my garden"))); got != want {
			t.Errorf("%s: %s, want %s", page, got, want)
		}
	}
}

func TestAChallengeIsOurTrouble(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		status             int
		header, body, want string
	}{
		{403, "Cf-Mitigated", "", toMentor},
		{429, "X-Vercel-Mitigated", "", toMentor},
		{202, "X-Amzn-Waf-Action", "", toMentor},
		{202, "Sg-Captcha", `<meta http-equiv="refresh" content="0;/check">`, toMentor},
		{403, "X-Datadome", "", toMentor},
		{503, "Server", "<script>window._cf_chl_opt = {}</script>", toMentor},
		{403, "Server", `<div id="px-captcha"></div>`, toMentor},
		{200, "Server", `<script id="anubis_challenge" type="application/json">`, toMentor},
		{403, "Cf-Ray", "Forbidden", dead},
		{404, "X-Datadome", "captcha", dead},
		{200, "X-Datadome", "My garden has a captcha", met},
	} {
		host := func(url string) effect.Response {
			response := serving("text/html", c.body)(url)
			response.Status = c.status
			response.Header.Set(c.header, "challenge")
			return response
		}
		if got := fate(inspect(t, host, course.Check{Type: course.Reachable})); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}
