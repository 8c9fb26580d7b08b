package lti

import (
	"fmt"
	"html"
	"maps"
	"net/http"
	"slices"
	"strings"

	"stepwell/domain/wording"
	"stepwell/worker/wire"
)

// Response is what a browser is given.
type Response struct {
	wire.Reply
	// Policy is the content security policy of a page.
	Policy string
}

const (
	htmlType   = "text/html; charset=utf-8"
	pagePolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'"
)

func redirect(address string) Response {
	return Response{Reply: wire.Reply{Status: http.StatusFound, Location: address}}
}

// markup is HTML. A constant converts to it unasked, and any other text has to pass through tag.
type markup string

// tag fills in a format. It escapes each argument that is not markup already.
func tag(format markup, args ...any) markup {
	for i, arg := range args {
		if _, isMarkup := arg.(markup); !isMarkup {
			args[i] = html.EscapeString(fmt.Sprint(arg))
		}
	}
	return markup(fmt.Sprintf(string(format), args...))
}

func join(parts []markup) markup {
	var joined strings.Builder
	for _, part := range parts {
		joined.WriteString(string(part))
	}
	return markup(joined.String())
}

// fields are the hidden values of a form, or the data that a step of the script is given.
type fields map[string]string

func (f fields) each(format markup) markup {
	var parts []markup
	for _, name := range slices.Sorted(maps.Keys(f)) {
		parts = append(parts, tag(format, name, f[name]))
	}
	return join(parts)
}

func form(action string, hidden fields, content ...markup) markup {
	inputs := hidden.each(`<input type="hidden" name="%s" value="%s">`)
	return tag(`<form method="post" action="%s">%s%s</form>`, action, inputs, join(content))
}

// page is one of the small pages that are met on the way in. web/public/lti has their script and their styles.
type page struct {
	voice   wording.Voice
	heading string
	content markup
	// script holds the name of what the script is to do under "step", and what it needs for that.
	script fields
	// framers may hold the page in a frame. With none anyone may, which is for a page that has nothing to press.
	framers []string
}

const layout = `<!doctype html>
<html lang="%s">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Stepwell</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/lti/page.css">
<script type="module" src="/lti/page.js"></script>
<main%s><h1>%s</h1>%s</main>
</html>
`

func (p page) respond(status int) Response {
	body := tag(layout, p.voice.Locale, p.script.each(` data-%s="%s"`), p.heading, p.content)
	response := Response{Reply: wire.Reply{Status: status, MediaType: htmlType, Body: string(body)}, Policy: pagePolicy}
	if len(p.framers) > 0 {
		response.Policy = framedBy(pagePolicy, p.framers)
	}
	return response
}

// framedBy returns a policy that lets these origins frame a page, and no other.
func framedBy(policy string, origins []string) string {
	const directive = "frame-ancestors"
	var kept []string
	for part := range strings.SplitSeq(policy, ";") {
		if part = strings.TrimSpace(part); part != "" && !strings.HasPrefix(part, directive) {
			kept = append(kept, part)
		}
	}
	return strings.Join(append(kept, directive+" "+strings.Join(origins, " ")), "; ")
}
