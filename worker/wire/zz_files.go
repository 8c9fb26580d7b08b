package wire

import "stepwell/domain/fault"

// CheckEnrolled is an order that is refused unless the caller's token is good and opens the course.
const CheckEnrolled Op = "check-enrolled"

// ErrOverloaded is in the error of a Transport whose object has more calls waiting than it can take. A quick retry would add to them.
var ErrOverloaded = &fault.Error{
	Kind:       fault.Unavailable,
	Code:       "agent_unavailable",
	Detail:     "the learner's agent is overloaded; wait a minute, and then send the request again, with the same id",
	RetryAfter: 60,
}
