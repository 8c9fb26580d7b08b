package api

import (
	"stepwell/worker/auth"
	"stepwell/worker/object"
	"stepwell/worker/wire"
)

func init() {
	routes = append(routes,
		route{"DELETE", "/v1/courses/{course}/learners/{learner}", auth.Enrol, noBody, atEdge(removeLearner)},
		route{
			"GET", "/v1/courses/{course}/learners/{learner}/tickets/{id}", auth.ReadCohort, noBody,
			inObject("GET L/tickets/{id}", object.Ticket),
		},
	)
}

// removeLearner names the learner to their object, which may hold nothing but must still clear their seat.
func removeLearner(e *Edge, r request) (wire.Reply, error) {
	return e.Objects.Call(r.Context(), r.learner(), wire.Call{Op: wire.Remove, Course: r.course(), Learner: r.learner()})
}
