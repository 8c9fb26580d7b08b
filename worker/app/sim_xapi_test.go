package app_test

import (
	"net/http"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/worker/effect"
)

const simStatements = recordStore + "/statements"

// postStatements is a record store in bad weather. It may also take a batch and then fail to say so.
func (w *world) postStatements(r effect.Request) (effect.Response, error) {
	if w.happens("batches that a record store cannot take", 5) {
		return effect.Response{Status: http.StatusServiceUnavailable}, nil
	}
	response, err := w.takeStatements(r)
	if !w.wait() || w.happens("record stores' replies lost", 5) {
		return effect.Response{}, effect.ErrTimeout
	}
	return response, err
}

func (w *world) takeStatements(r effect.Request) (effect.Response, error) {
	w.statements = append(w.statements, gjson.ParseBytes(r.Body).Array()...)
	return effect.Response{Status: http.StatusOK}, nil
}

// standingStatements returns, by id, the statements about a learner that have not been voided.
func (s *simulation) standingStatements(name string) map[string]gjson.Result {
	byID := map[string]gjson.Result{}
	var voided []string
	for _, statement := range s.statements {
		if statement.Get("actor.account.name").Str != name {
			continue
		}
		id := statement.Get("id").Str
		if first, seen := byID[id]; seen && first.Raw != statement.Raw {
			s.breach(resultsReported, "one id was given to %s and to %s", first.Raw, statement.Raw)
		}
		byID[id] = statement
		if strings.HasSuffix(statement.Get("verb.id").Str, "/voided") {
			voided = append(voided, statement.Get("object.id").Str)
		}
	}
	for _, id := range voided {
		delete(byID, id)
	}
	return byID
}

// checkReported wants one standing result for each piece of marked work. Only a job that was parked excuses that.
func (s *simulation) checkReported(name string) {
	standing := s.standingStatements(name)
	if s.settings["XAPI_ENDPOINT"] == "" || s.wasParked(name, "xapi") {
		return
	}
	results := 0
	for _, statement := range standing {
		if statement.Get("result.completion").Bool() && statement.Get("result.score").Exists() {
			results++
		}
	}
	marked := 0
	for _, evaluation := range s.all(coursePath + "/learners/" + name + "/evaluations").Array() {
		// Work whose link did not open has no score, and is not reported.
		if evaluation.Get("status").Str == "graded" && evaluation.Get("score").Type == gjson.Number {
			marked++
		}
	}
	if results != marked {
		s.breach(resultsReported, "%s has %d results in the record store for %d pieces of marked work", name, results, marked)
	}
	s.met["results in the record store"] += results
}
