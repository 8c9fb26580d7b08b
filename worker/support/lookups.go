package support

import (
	"context"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/support"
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

func (d *Responder) lookups(try effect.Try) []llm.Lookup {
	own := func(text string) func(context.Context, gjson.Result, calendar.Duration) string {
		return func(context.Context, gjson.Result, calendar.Duration) string { return text }
	}
	lookups := []llm.Lookup{
		{
			Name:        support.GradingStatus,
			Description: "Where the marking of this learner's work stands",
			Fetch:       own(try.Support.GradingStatus),
		},
		{
			Name:        support.LastEvaluation,
			Description: "What the checks found in this learner's latest work, and why it failed if it did",
			Fetch:       own(try.Support.LastEvaluation),
		},
	}
	for _, name := range slices.Sorted(maps.Keys(d.Services.ByName)) {
		fetch := func(ctx context.Context, params gjson.Result, timeLeft calendar.Duration) string {
			reply, err := d.Services.Call(ctx, name, min(serviceTimeout, timeLeft), map[string]any{
				"type": "lookup", "course": try.Member.Course, "learnerId": try.Member.Learner, "params": safeParams(params),
			})
			if err != nil {
				return "The lookup failed: " + err.Error()
			}
			return wording.Shorten(withoutID(reply.Raw, try.Member.Learner), runesMax)
		}
		lookups = append(lookups, llm.Lookup{Name: name, Description: d.Services.ByName[name].Description, Fetch: fetch})
	}
	return lookups
}

// withoutID keeps the learner's id out of the prompt when a service echoes it.
func withoutID(reply, learner string) string {
	return strings.ReplaceAll(reply, string(encode.JSON(learner)), `"this learner"`)
}

var (
	// steering matches a parameter that would say whose data is meant, or where to get it. Code alone says that.
	steering = regexp.MustCompile(
		`(?i)learner|student|user|account|person|owner|mail|login|course|^(u?id|sub|subject|name|who)$|url|uri|host|link`,
	)
	address = regexp.MustCompile(`^\s*\w+://\S+\s*$`)
)

// safeParams keeps the plain values that a model may choose.
func safeParams(params gjson.Result) map[string]any {
	safe := map[string]any{}
	params.ForEach(func(key, value gjson.Result) bool {
		if key.Str != "" && document.IsScalar(value) && !steering.MatchString(key.Str) && !address.MatchString(value.Str) &&
			len(value.Raw) <= 4*runesMax {
			safe[key.Str] = json.RawMessage(value.Raw)
		}
		return len(safe) < paramsMax
	})
	return safe
}
