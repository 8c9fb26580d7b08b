package app_test

import (
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/worker/effect"
)

// postMail is a provider of mail in bad weather. It may also take a mail and then fail to say so.
func (w *world) postMail(r effect.Request) (effect.Response, error) {
	if w.happens("mails that meet a rate limit", 5) {
		return effect.Response{Status: http.StatusTooManyRequests}, nil
	}
	response, err := w.answer(r)
	if !w.wait() || w.happens("mails whose reply is lost", 4) {
		return effect.Response{}, effect.ErrTimeout
	}
	return response, err
}

func (w *world) takeMail(r effect.Request) (effect.Response, error) {
	w.mails = append(w.mails, sentMail{Result: gjson.ParseBytes(r.Body), key: r.Header["Idempotency-Key"]})
	return effect.Response{Status: http.StatusOK}, nil
}

// checkMailKeys tells one message from another by what its link says, and not by the key that is under test.
func (s *simulation) checkMailKeys() {
	firsts := map[string]sentMail{}
	for _, mail := range s.mails {
		message := claimsOf(mail.code()).Get("[sub,at,place]").Raw + mail.Get("subject").Str
		first, seen := firsts[message]
		switch {
		case !seen:
			firsts[message] = mail
			s.met["messages mailed"]++
		case first.key != mail.key || first.Raw != mail.Raw:
			s.breach(oneKeyAMail, "%s went under %s and under %s", message, first.key, mail.key)
		default:
			s.met["mails sent again under their key"]++
		}
	}
}

// checkMailed looks for every reply of a mentor's. One may be missing only if that has been made known.
func (s *simulation) checkMailed(name string) {
	if s.settings["MAIL_PROVIDER"] == "" {
		return
	}
	excuses := len(s.rows(name, `SELECT 1 FROM journal WHERE input ->> '$.parked.what' = 'a job to mail' OR facts LIKE '%"unmailed"%'`))
	for _, row := range s.rows(name, `SELECT value ->> 'id' FROM journal, json_each(messages) WHERE value ->> 'text' = 'Keep going.'`) {
		isIt := func(m sentMail) bool { return m.key == row[0] && strings.HasPrefix(m.Get("to.0").Str, name+"@") }
		if slices.ContainsFunc(s.mails, isIt) {
			continue
		}
		if excuses--; excuses < 0 {
			s.breach(mailArrives, "%s never reached %s", row[0], name)
		}
	}
}
