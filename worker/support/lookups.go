package support

import (
	"context"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	rules "stepwell/domain/support"
	"stepwell/domain/wording"
	"stepwell/worker/effect"
	"stepwell/worker/llm"
)

const (
	serviceTimeout = 8 * calendar.Second
	paramsMax      = 10
	// runesMax bounds one parameter, and a service's reply as the LLM is shown it.
	runesMax = 5000
)

// lookups returns what the LLM may ask for: two facts about the learner's own work, and each of the operator's services.
func (r *Responder) lookups(try effect.Try) []llm.Lookup {
	lookups := []llm.Lookup{
		fixedLookup(rules.GradingStatus, "Where the marking of this learner's work stands", try.Support.GradingStatus),
		fixedLookup(
			rules.LastEvaluation,
			"What the checks found in this learner's latest work, and why it failed if it did",
			try.Support.LastEvaluation,
		),
	}
	for _, name := range slices.Sorted(maps.Keys(r.services.ByName)) {
		lookups = append(lookups, r.serviceLookup(name, try.Member))
	}
	return lookups
}

func fixedLookup(name, description, text string) llm.Lookup {
	fetch := func(context.Context, gjson.Result, calendar.Duration) string { return text }
	return llm.Lookup{Name: name, Description: description, Fetch: fetch}
}

func (r *Responder) serviceLookup(name string, member cohort.Member) llm.Lookup {
	fetch := func(ctx context.Context, params gjson.Result, timeLeft calendar.Duration) string {
		reply, err := r.services.Call(ctx, name, min(serviceTimeout, timeLeft), map[string]any{
			"type":      "lookup",
			"course":    member.Course,
			"learnerId": member.Learner,
			"params":    safeParams(params),
		})
		if err != nil {
			return "The lookup failed: " + err.Error()
		}
		return wording.Shorten(withoutID(reply.Raw, member.Learner), runesMax)
	}
	return llm.Lookup{Name: name, Description: r.services.ByName[name].Description, Fetch: fetch}
}

// withoutID keeps the learner's id out of the prompt when a service echoes it.
func withoutID(reply, learner string) string {
	return strings.ReplaceAll(reply, string(encode.JSON(learner)), `"this learner"`)
}

var (
	// reservedName matches a parameter that would say whose data is meant, or where to get it. The model may not choose these.
	reservedName = regexp.MustCompile(
		`(?i)learner|student|user|account|person|owner|mail|login|course|^(u?id|sub|subject|name|who)$|url|uri|host|link`,
	)
	bareURL = regexp.MustCompile(`^\s*\w+://\S+\s*$`)
)

// safeParams keeps the first few of the model's parameters that are safe to pass on.
func safeParams(params gjson.Result) map[string]any {
	safe := map[string]any{}
	for key, value := range params.ForEach {
		if isSafeParam(key.Str, value) {
			safe[key.Str] = json.RawMessage(value.Raw)
		}
		if len(safe) == paramsMax {
			break
		}
	}
	return safe
}

func isSafeParam(name string, value gjson.Result) bool {
	if name == "" || reservedName.MatchString(name) {
		return false
	}
	return document.IsScalar(value) && !bareURL.MatchString(value.Str) && len(value.Raw) <= utf8.UTFMax*runesMax
}
