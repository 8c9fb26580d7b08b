package mail

import (
	"fmt"
	"html"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/wording"
)

// letter is what a mail says. It has one link, which signs its reader in.
type letter struct {
	key   string
	voice wording.Voice
	// title is the course's, if the letter is about one. It is Markdown, and so is text.
	title   string
	subject string
	text    string
	// action is the label of the link, and code says whom that is for.
	action wording.Phrase
	code   code
}

// link is an address with its label.
type link struct{ label, url string }

// seal puts a letter into words. The same letter always gives the same bytes.
func (p *Post) seal(l letter) envelope {
	l.code.ID = digestOf(l.key)
	page := "/"
	if l.code.Staff {
		page = "/mentor/"
	}
	content := content{
		language: string(l.voice.Locale),
		subject:  l.subject,
		title:    oneLine(l.title),
		text:     piecesOf(l.text),
		open:     link{l.voice.Say(l.action), p.publicURL + page + "#sign-in=" + p.codes.write(l.code)},
		note:     noteOn(l.code.Use, l.voice),
	}
	sealed := envelope{key: l.key, to: l.code.Address, subject: l.subject}
	if content.title != "" {
		sealed.subject = content.title + ": " + l.subject
	}
	// This asks an absent reader's program not to answer.
	sealed.headers = map[string]string{"Auto-Submitted": "auto-generated"}
	if comesUnasked := l.code.Use == fromMessage || l.code.Use == fromDigest; comesUnasked {
		stop := p.codes.write(stopCode(l.code))
		content.stop = link{l.voice.Say(wording.MailStop), p.unsubscribePage(stop)}
		sealed.headers["List-Unsubscribe"] = "<" + p.publicURL + "/v1/mail/unsubscribe?code=" + stop + ">"
		sealed.headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
	}
	sealed.text = content.asText()
	sealed.html = content.asHTML()
	return sealed
}

func (p *Post) unsubscribePage(stopCode string) string {
	return p.publicURL + "/#unsubscribe=" + stopCode
}

func stopCode(c code) code {
	return code{Use: unsubscribing, Address: addressDigest(c.Address), Staff: c.Staff, Subject: c.Subject, Course: c.Course}
}

func noteOn(u use, voice wording.Voice) string {
	if u == askedFor {
		return voice.Say(wording.MailNotYou)
	}
	return voice.Say(wording.MailLinkLasts, int(u.lifetime()/calendar.Day))
}

// content is the body of a mail, which is written twice: as text and as HTML.
type content struct {
	language string
	subject  string
	title    string
	text     pieces
	open     link
	note     string
	// stop is empty in a mail that was asked for.
	stop link
}

func (c content) asText() string {
	paragraphs := []string{c.text.asText(), c.open.label + ":\n" + c.open.url, c.note}
	if c.stop.url != "" {
		paragraphs = append(paragraphs, c.stop.label+":\n"+c.stop.url)
	}
	return strings.Join(paragraphs, "\n\n") + "\n"
}

// Mail programs drop style sheets, so each element has its style on it.
const (
	bodyStyle   = "font:16px/1.5 system-ui,sans-serif;max-width:36em;margin:0 auto;padding:16px"
	buttonStyle = "display:inline-block;padding:10px 18px;border-radius:6px;background:#17695f;color:#fff;text-decoration:none"
	noteStyle   = "font-size:13px;color:#666"
)

func (c content) asHTML() string {
	var page strings.Builder
	write := func(format string, texts ...string) {
		escaped := make([]any, len(texts))
		for i, text := range texts {
			escaped[i] = html.EscapeString(text)
		}
		fmt.Fprintf(&page, format+"\n", escaped...)
	}
	write(`<!doctype html><html lang="%s"><head><meta charset="utf-8"><title>%s</title>`, c.language, c.subject)
	write(`<meta name="viewport" content="width=device-width"></head>`)
	write(`<body style="%s">`, bodyStyle)
	if c.title != "" {
		write(`<h1 style="font-size:20px">%s</h1>`, c.title)
	}
	page.WriteString("<p>" + c.text.asHTML() + "</p>\n")
	write(`<p><a href="%s" style="%s">%s</a></p>`, c.open.url, buttonStyle, c.open.label)
	write(`<p style="%s">%s</p>`, noteStyle, c.note)
	if c.stop.url != "" {
		write(`<p style="%s"><a href="%s" style="color:inherit">%s</a></p>`, noteStyle, c.stop.url, c.stop.label)
	}
	write(`</body></html>`)
	return page.String()
}
