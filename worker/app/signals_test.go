package app_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

var withWebhook = map[string]string{"WEBHOOK_URL": "https://school.example.org/hook", "WEBHOOK_SECRET": webhookSecret}

var threeTexts = with("tasks", "recipe", obj{
	"requires": nil, "deliverables": []obj{{"id": "a", "type": "text"}, {"id": "b", "type": "text"}, {"id": "c", "type": "text"}},
	"rubric": []obj{{"id": "long", "text": "Long", "indicator": "add", "check": obj{"type": "words", "deliverable": "a", "min": 500}}},
})

// handInTexts hands in three texts that share no passage with those of any other seed.
func (l *learner) handInTexts(seed string) {
	l.t.Helper()
	texts := obj{}
	for _, id := range []string{"a", "b", "c"} {
		var words []string
		for i := range 40 {
			words = append(words, fmt.Sprint(seed, id, i))
		}
		texts[id] = strings.Join(words, " ")
	}
	l.send("TASK_SUBMITTED", "recipe", obj{"deliverables": texts})
	l.pass(calendar.Minute)
}

// copying returns an author and a learner who has handed in their work, while every webhook waits.
func copying(t *testing.T, authorID string) (author, copier *learner) {
	t.Helper()
	p := newPlatform(t, withWebhook)
	p.fetch = func(effect.Request) (effect.Response, error) { return effect.Response{Status: 503}, nil }
	p.publish(obj{"policy": obj{"maxAttempts": 10}}, threeTexts)
	author, copier = p.enrol(authorID), p.enrol("cam")
	author.handInTexts("x")
	copier.handInTexts("x")
	return author, copier
}

// held returns all that an object and D1 store.
func (p *platform) held(id string) string {
	return strings.Join(dump(p.t, p.object(id)), "\n") + p.dumpD1()
}

// reasons returns the doubt over the learner's last evaluation.
func (l *learner) reasons() string { return l.list("evaluations").Get("@reverse.0.authorship").Raw }

func (l *learner) signalTicket() gjson.Result {
	return l.all(coursePath + "/tickets?kind=authorship&status=open").Get(fmt.Sprintf(`#(learnerId==%q)`, l.id))
}

// wantForgotten checks that no part of an id is stored, nor sent by the webhooks that have waited.
func wantForgotten(t *testing.T, l *learner, part string) {
	t.Helper()
	l.list("evaluations") // An object is migrated when it is first opened.
	l.pass(calendar.Minute)
	if held := l.held(l.id); strings.Contains(held, part) {
		at := strings.Index(held, part)
		t.Errorf("the id is still stored: %s", held[max(0, at-300):at+len(part)])
	}
	if !strings.Contains(l.reasons(), "a learner since erased") {
		t.Errorf("the doubt is %s", l.reasons())
	}
	l.fetch = func(r effect.Request) (effect.Response, error) {
		if strings.Contains(string(r.Body), part) && strings.Contains(string(r.Body), "authorship") {
			t.Errorf("a webhook has the id: %s", r.Body)
		}
		return effect.Response{Status: 200}, nil
	}
	l.pass(calendar.Day)
}

func TestNoPartOfAnErasedIDIsLeft(t *testing.T) {
	t.Parallel()
	for _, id := range []string{strings.Repeat("Author-7", 16), `Author-7 "Zoë" \ <b>`, "Author-7\u00a0Зоя\u2028%_"} {
		author, copier := copying(t, id)
		copier.pass(4 * calendar.Day) // The first webhooks are given up on.
		ticket := copier.signalTicket()
		if got := strings.Count(ticket.Get("summary").Str, fmt.Sprintf("%q", id)); got != 3 {
			t.Errorf("the ticket is %s", ticket.Raw)
		}
		copier.send("TICKET_CLAIMED", "", obj{"ticketId": ticket.Get("id").Str})
		copier.send("MENTOR_GRADED", "", obj{"evaluationId": ticket.Get("evaluationId").Str, "marks": []obj{{"id": "long", "score": 1}}})
		author.erase()
		wantForgotten(t, copier, "Author")
	}
}

func TestAWebhookPutsASignalIntoWords(t *testing.T) {
	t.Parallel()
	_, copier := copying(t, "zoe")
	var sent gjson.Result
	copier.fetch = func(r effect.Request) (effect.Response, error) {
		if body := gjson.ParseBytes(r.Body); body.Get("data.ticket.kind").Str == "authorship" {
			sent = body
		}
		return effect.Response{Status: 200}, nil
	}
	copier.pass(calendar.Hour)
	want(t, sent, "[type,data.learnerId,data.ticket.suspicion]", `["ticket.opened","cam"]`)
	want(t, sent, "data.ticket.summary", copier.signalTicket().Get("summary").Raw)
}

func TestARestoreLeavesOutThoseWhoAreErased(t *testing.T) {
	t.Parallel()
	for name, erase := range map[string]func(author *learner){
		"before it":                     (*learner).erase,
		"whose id went to someone else": func(author *learner) { author.erase(); author.pass(calendar.Minute); author.enrol(author.id) },
		"while it is on its way":        func(author *learner) { author.beforeBatch = author.erase },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			author, copier := copying(t, "Author-7")
			backup := copier.backUp("")
			copier.erase()
			erase(author)
			copier.ok(copier.restore(backup, ""))
			// This takes the id's next holder, if there is one, off the roster. It has nothing of the copier's to mend.
			copier.d1(`DELETE FROM learners WHERE id = 'Author-7'`)
			wantForgotten(t, copier, "Author")
		})
	}
}

func TestARestoreKeepsTheNameOfOneWhoIsBackAndRecordsIt(t *testing.T) {
	t.Parallel()
	for name, restore := range map[string]func(author, copier *learner, authors, copiers json.RawMessage){
		"never erased": func(_, copier *learner, _, copiers json.RawMessage) {
			copier.erase()
			copier.ok(copier.restore(copiers, ""))
		},
		"erased and restored": func(author, copier *learner, authors, copiers json.RawMessage) {
			author.erase()
			author.ok(author.restore(authors, ""))
			copier.ok(copier.restore(copiers, "?replace=true"))
		},
		"restored second on another deployment": func(author, copier *learner, authors, copiers json.RawMessage) {
			moveToEmptySchool(author, copier)
			copier.ok(copier.restore(copiers, ""))
			author.ok(author.restore(authors, ""))
		},
		"never restored on another deployment": func(author, copier *learner, _, copiers json.RawMessage) {
			moveToEmptySchool(author, copier)
			copier.ok(copier.restore(copiers, ""))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			author, copier := copying(t, "Author-7")
			restore(author, copier, author.backUp(""), copier.backUp(""))
			if !strings.Contains(copier.reasons(), author.id) {
				t.Errorf("the doubt is %s", copier.reasons())
			}
			author.erase()
			wantForgotten(t, copier, "Author")
		})
	}
}

func moveToEmptySchool(learners ...*learner) {
	p := newPlatform(learners[0].t, nil)
	p.now = learners[0].now
	p.publish(obj{"policy": obj{"maxAttempts": 10}}, threeTexts)
	for _, l := range learners {
		l.platform = p
	}
}

func TestOnlyTheOverlapThatWasClearedStaysCleared(t *testing.T) {
	t.Parallel()
	author, copier := copying(t, "zoe")
	author.handInTexts("second")
	author.enrol("cy").handInTexts("third")
	resolve := func() {
		copier.send("MENTOR_REPLIED", "", obj{"text": "Fine.", "verdict": "own", "ticketId": copier.signalTicket().Get("id").Str})
	}
	resolve()
	for _, attempt := range []struct{ text, raises string }{
		{"x", ""}, {"third", "cy"}, {"own", ""}, {"x", ""}, {"second", "zoe"}, {"third", ""},
	} {
		copier.handInTexts(attempt.text)
		ticket := copier.signalTicket()
		if ticket.Exists() != (attempt.raises != "") || !strings.Contains(ticket.Get("summary").Str, attempt.raises) {
			t.Fatalf("after %q the ticket is %s", attempt.text, ticket.Raw)
		}
		if ticket.Exists() {
			resolve()
		}
	}
}

// The release wrote these fixtures. In them ann has copied a learner with a long id, and bo one who was then erased.
func signalsOfFormat1(t *testing.T) (author, ann, bo *learner) {
	t.Helper()
	ann, g := restoreGolden(t, "testdata/signals/format-1.json")
	maps.Copy(ann.settings, withWebhook)
	ann.restart()
	ann.fetch = func(effect.Request) (effect.Response, error) { return effect.Response{Status: 503}, nil }
	for path, then := range g.Views {
		wantKept(t, path+": ", gjson.ParseBytes(then), gjson.Parse(ann.view(path)))
	}
	named := func(id string) *learner {
		return &learner{platform: ann.platform, id: id, path: coursePath + "/learners/" + id, events: 100}
	}
	return named(strings.Repeat("Author-7", 16)), ann, named("bo")
}

func TestSignalsThatFormat1StoredAsSentencesAreErased(t *testing.T) {
	t.Parallel()
	_, _, bo := signalsOfFormat1(t)
	wantForgotten(t, bo, "Erased")

	author, ann, _ := signalsOfFormat1(t)
	author.erase()
	wantForgotten(t, ann, "Author")
	if summary := ann.signalTicket().Get("summary").Str; strings.Count(summary, "a learner since erased") != 3 {
		t.Error(summary)
	}
}

func TestABackupOfFormat1RestoresWhole(t *testing.T) {
	t.Parallel()
	author, ann, bo := signalsOfFormat1(t)
	restore := func(l *learner) {
		backup, err := os.ReadFile("testdata/signals/format-1-backup-" + l.id + ".json")
		if err != nil {
			t.Fatal(err)
		}
		l.erase()
		l.ok(l.restore(backup, ""))
	}
	history := ann.history()
	restore(ann)
	if !slices.Equal(ann.history(), history) {
		t.Errorf("the history was %s, and is %s", history, ann.history())
	}
	restore(bo)
	author.erase()
	wantForgotten(t, bo, "Erased")
	wantForgotten(t, ann, "Author")
}

func TestTheMigrationFindsTheMentionsThatARestoreLost(t *testing.T) {
	t.Parallel()
	var g golden
	if data, err := os.ReadFile("testdata/signals/format-1.json"); err != nil || json.Unmarshal(data, &g) != nil {
		t.Fatal(err)
	}
	p := &platform{t: t}
	p.useEmptyD1()
	p.d1(strings.Join(g.D1, ";\n") + "; DELETE FROM mentions")
	p.migrate(migrationFiles()[g.Migrations:])
	got := p.d1(`SELECT named, l.id FROM mentions JOIN learners l ON number = learner`)
	if got != "[["+strings.Repeat("Author-7", 16)+" ann]]" {
		t.Error(got)
	}
}
