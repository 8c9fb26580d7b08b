package upkeep

import (
	"context"
	"slices"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/cohort"
	"stepwell/worker/paging"
	"stepwell/worker/wire"
)

// These limits keep one request within the platform's limit on subrequests, and within a caller's patience.
const (
	roundLearnersMax = 500
	roundTimeMax     = 20 * calendar.Second
	// roundWidth objects are called at a time, since most of a call is the wait for the object to wake.
	roundWidth = 10
)

// Round says how far one request came through a roster.
type Round struct {
	Checked int       `json:"checked"`
	Failed  []failure `json:"failed"`
	// Next is the cursor with which to go on, or nil at the end of the roster.
	Next *string `json:"next"`
}

type failure struct {
	LearnerID string `json:"learnerId"`
	Code      string `json:"code"`
	Detail    string `json:"detail"`
}

// callRoster gives an order to each learner after a place in the roster, until it meets a limit.
// It returns the answers of those who carried it out. One who fails is listed, and holds up no other.
func (s Service) callRoster(
	ctx context.Context,
	course string,
	after int64,
	order func(cohort.Seat) wire.Call,
) (round Round, answers []string, err error) {
	seats, err := s.DB.Roster().Page(ctx, course, after, roundLearnersMax+1)
	if err != nil {
		return Round{}, nil, err
	}
	round.Failed = []failure{}
	deadline := s.Now().Add(roundTimeMax)
	reached := 0
	for group := range slices.Chunk(seats[:min(len(seats), roundLearnersMax)], roundWidth) {
		var calls []wire.Addressed
		for _, seat := range group {
			calls = append(calls, wire.Addressed{Learner: seat.Learner, Call: order(seat)})
		}
		for i, reply := range s.Objects.CallEach(ctx, calls) {
			if reply.Code == "" {
				answers = append(answers, reply.Body)
			} else if !isGone(reply) {
				detail := gjson.Get(reply.Body, "detail").Str
				round.Failed = append(round.Failed, failure{LearnerID: group[i].Learner, Code: reply.Code, Detail: detail})
			}
		}
		reached += len(group)
		if s.Now() > deadline {
			break
		}
	}
	round.Checked = len(answers)
	if reached < len(seats) {
		round.Next = paging.Cursor(seats[reached-1].Number)
	}
	return round, answers, nil
}

// isGone reports whether a learner on the roster has no record. They were erased meanwhile, or their enrolment was cut short.
func isGone(reply wire.Reply) bool { return reply.Code == "learner_not_found" }
