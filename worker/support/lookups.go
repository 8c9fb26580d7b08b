package support

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/pattern"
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

// lookups returns what the LLM may ask for: two facts about the learner's own work, and the operator's services that are lookups.
func (r *Responder) lookups(ctx context.Context, try effect.Try, learner asker) []llm.Lookup {
	lookups := []llm.Lookup{
		fixedLookup(rules.GradingStatus, "Where the marking of this learner's work stands", try.Support.GradingStatus),
		fixedLookup(
			rules.LastEvaluation,
			"What the checks found in this learner's latest work, and why it failed if it did",
			try.Support.LastEvaluation,
		),
	}
	for _, name := range slices.Sorted(maps.Keys(r.services.ByName)) {
		if r.isLookup(ctx, name) {
			lookups = append(lookups, r.serviceLookup(name, learner))
		}
	}
	return lookups
}

// isLookup takes a service for a verifier while D1 cannot say that it is none.
func (r *Responder) isLookup(ctx context.Context, service string) bool {
	if r.services.ByName[service].Lookup {
		return true
	}
	isVerifier, err := r.verifiers.include(ctx, service)
	if err != nil {
		slog.Warn("support goes on without a lookup", "service", service, "error", err)
		return false
	}
	return !isVerifier
}

func fixedLookup(name, description, text string) llm.Lookup {
	fetch := func(context.Context, gjson.Result, calendar.Duration) string { return text }
	return llm.Lookup{Name: name, Description: description, Fetch: fetch}
}

func (r *Responder) serviceLookup(name string, learner asker) llm.Lookup {
	fetch := func(ctx context.Context, params gjson.Result, timeLeft calendar.Duration) string {
		reply, err := r.askService(ctx, name, learner, safeParams(params), min(serviceTimeout, timeLeft))
		if err != nil {
			return "The lookup failed: " + err.Error()
		}
		return wording.Shorten(withoutID(reply.Raw, learner.id), runesMax)
	}
	return llm.Lookup{Name: name, Description: r.services.ByName[name].Description, Fetch: fetch}
}

// The model reads these. None repeats what was held back.
var (
	errOthersQuery = errors.New("the query may name another person, so it was not sent. " +
		"If the question is about this learner, ask again with no id, name, number or address")
	errOthersReply = errors.New("the reply was about another person, so it was dropped")
	errNoRoster    = errors.New("the list of learners could not be read")
)

// askService sends no query, and returns no reply, that is about another learner.
func (r *Responder) askService(
	ctx context.Context,
	name string,
	learner asker,
	params map[string]any,
	timeout calendar.Duration,
) (gjson.Result, error) {
	query := fieldsOf("", gjson.ParseBytes(encode.JSON(params)))
	ids, err := r.idsIn(ctx, query)
	if err != nil {
		return gjson.Result{}, err
	}
	if slices.ContainsFunc(query, func(f field) bool { return learner.asksAboutAnother(f.value.String(), ids) }) {
		return gjson.Result{}, errOthersQuery
	}
	reply, err := r.services.Call(ctx, name, timeout, map[string]any{
		"type":      "lookup",
		"course":    learner.course,
		"learnerId": learner.id,
		"params":    params,
	})
	if err != nil {
		return gjson.Result{}, err
	}
	fields := fieldsOf("", reply)
	ids, err = r.idsIn(ctx, fields)
	if err != nil {
		return gjson.Result{}, err
	}
	if learner.isToldOfAnother(fields, ids) {
		return gjson.Result{}, errOthersReply
	}
	return reply, nil
}

func (r *Responder) idsIn(ctx context.Context, fields []field) ([]string, error) {
	ids, err := r.db.LearnerIDsIn(ctx, textOf(fields))
	if err != nil {
		slog.Warn("a lookup could not be checked against the roster", "error", err)
		return nil, errNoRoster
	}
	return ids, nil
}

// withoutID keeps the learner's id out of the prompt when a service echoes it.
func withoutID(reply, learner string) string {
	return strings.ReplaceAll(reply, string(encode.JSON(learner)), `"this learner"`)
}

var (
	// reservedName matches a parameter that would say whose data is meant, or where to get it. The model may not choose these.
	reservedName = pattern.Lazy(
		`(?i)learner|student|user|account|person|owner|mail|login|course|^(u?id|sub|subject|name|who)$|url|uri|host|link`,
	)
	bareURL = pattern.Lazy(`^\s*\w+://\S+\s*$`)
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
	if name == "" || reservedName().MatchString(name) {
		return false
	}
	return document.IsScalar(value) && !bareURL().MatchString(value.Str) && len(value.Raw) <= utf8.UTFMax*runesMax
}
