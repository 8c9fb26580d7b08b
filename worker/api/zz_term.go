package api

import (
	"stepwell/worker/auth"
	"stepwell/worker/object"
)

func init() {
	routes = append(routes,
		route{
			"DELETE", "/v1/courses/{course}/learners/{learner}", auth.Enrol, noBody,
			inObject("DELETE L", object.RemoveFromCourse),
		},
		route{
			"GET", "/v1/courses/{course}/learners/{learner}/tickets/{id}", auth.ReadCohort, noBody,
			inObject("GET L/tickets/{id}", object.Ticket),
		},
	)
}
