package api

import (
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/domain/encode"
)

// Limits on one request that calls on many learners. They keep it within the platform's limit on
// subrequests, and within a caller's patience.
const (
	roundLearnersMax = 500
	roundTimeMax     = 20 * calendar.Second
	// roundWidth objects are woken at a time, since most of a call is the wait for that.
	roundWidth = 10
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
func goRound[Answer any](e *Edge, r request, op string, order func(cohort.Seat) any, take func(Answer)) (round, error) {
	var after int64
	if _, err := readPage(r.URL.Query(), &after); err != nil {
		return round{}, err
	}
	seats, err := e.DB.Roster(r.Context(), r.course(), after, roundLearnersMax+1)
	if err != nil {
		return round{}, err
	}
	done, deadline, reached := round{Failed: []unreached{}}, e.Now().Add(roundTimeMax), 0
	for group := range slices.Chunk(seats[:min(len(seats), roundLearnersMax)], roundWidth) {
		var learners, messages []string
		for _, seat := range group {
			c := call{Op: op, Course: r.course(), Caller: r.caller}
			learners, messages = append(learners, seat.Learner), append(messages, frame(c, string(encode.JSON(order(seat)))))
		}
		for i, reply := range e.callEach(r.Context(), learners, messages) {
			var answer Answer
			switch {
			case reply.Code == "learner_not_found": // erased meanwhile, or their enrolment was cut short
			case reply.Code != "":
				done.Failed = append(done.Failed, unreached{learners[i], reply.Code, gjson.Get(reply.Body, "detail").Str})
			default:
				if err := json.Unmarshal([]byte(reply.Body), &answer); err != nil {
					return done, err
				}
				take(answer)
				done.Checked++
			}
		}
		if reached += len(group); e.Now() > deadline {
			break
		}
	}
	if reached < len(seats) {
		done.Next = cursorOf(seats[reached-1].Number)
	}
	return done, nil
}

func (r request) isFirstPage() bool { return r.URL.Query().Get("after") == "" }
