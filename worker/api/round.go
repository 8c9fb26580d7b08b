package api

import (
	"encoding/json"

	"github.com/tidwall/gjson"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/document"
)

// Limits on one request that calls on many learners. They keep it within the platform's limit on
// subrequests, and within a caller's patience.
const (
	roundLearnersMax = 200
	roundTimeMax     = 20 * calendar.Second
)

// round says how far one request came through a roster.
type round struct {
	Checked int         `json:"checked"`
	Failed  []unreached `json:"failed"`
	Next    *string     `json:"next"`
}

type unreached struct {
	LearnerID string `json:"learnerId"`
	Code      string `json:"code"`
	Detail    string `json:"detail"`
}

// goRound gives an order to each learner's object after the request's cursor, and hands take its answer.
// One who fails is listed, and holds up no other.
func goRound[Answer any](e *Edge, r request, op string, order func(d1.Seat) any, take func(Answer)) (round, error) {
	var after int64
	if _, err := readPage(r.URL.Query(), &after); err != nil {
		return round{}, err
	}
	seats, err := e.DB.Roster(r.Context(), r.course(), after, roundLearnersMax+1)
	done, deadline := round{Failed: []unreached{}}, e.Now().Add(roundTimeMax)
	for i, seat := range seats {
		if i == roundLearnersMax || i > 0 && e.Now() > deadline {
			done.Next = cursorOf(seats[i-1].Number)
			break
		}
		c := call{Op: op, Course: r.course(), Caller: r.caller, Body: string(document.Marshal(order(seat)))}
		reply, err := e.call(r.Context(), seat.Learner, c)
		if err != nil {
			reply = problemReply(err)
		}
		switch reply.Code {
		case "":
			var answer Answer
			if err := json.Unmarshal([]byte(reply.Body), &answer); err != nil {
				return done, err
			}
			take(answer)
			done.Checked++
		case "learner_not_found": // erased meanwhile, or their enrolment was cut short
		default:
			done.Failed = append(done.Failed, unreached{seat.Learner, reply.Code, gjson.Get(reply.Body, "detail").Str})
		}
	}
	return done, err
}

func (r request) isFirstPage() bool { return r.URL.Query().Get("after") == "" }
