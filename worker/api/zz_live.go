package api

import (
	"stepwell/worker/auth"
)

func init() {
	// The route takes its token in one of two ways, so its handler makes the checks.
	routes = append(routes, route{"GET", "/v1/courses/{course}/learners/{learner}/live", auth.Public, noBody, unguarded(serveLive)})
}
