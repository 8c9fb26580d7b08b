package api

import (
	"stepwell/worker/auth"
	"stepwell/worker/wire"
)

func init() {
	routes = append(routes, []route{
		{"GET", "/v1/courses/{course}/gradebook", auth.ReadCohort, noBody, forReports(courseReports.gradebook)},
		{"GET", "/v1/courses/{course}/gradebook.csv", auth.ReadCohort, noBody, forReports(courseReports.gradebookSheet)},
		{"GET", "/v1/courses/{course}/insights/questions/{id}", auth.ReadCohort, noBody, forReports(courseReports.spread)},
		{"GET", "/v1/courses/{course}/insights/misconceptions/{id}", auth.ReadCohort, noBody, forReports(courseReports.holders)},
		{"GET", "/v1/courses/{course}/insights/unanswered", auth.ReadCohort, noBody, forKnowledge(courseKnowledge.listGaps)},
		{"GET", "/v1/courses/{course}/similar-knowledge", auth.ReadCohort, noBody, forKnowledge(courseKnowledge.findSimilar)},
		{"PUT", "/v1/courses/{course}/knowledge/{id}", auth.EditKnowledge, smallJSON, forKnowledge(courseKnowledge.edit)},
	}...)
}

// These three go when their rows in routes.go take forKnowledge(courseKnowledge.list), .add and .remove.

func (e *Edge) listKnowledge(r request) (wire.Reply, error) {
	return forKnowledge(courseKnowledge.list).edge(e, r)
}

func (e *Edge) addKnowledge(r request) (wire.Reply, error) {
	return forKnowledge(courseKnowledge.add).edge(e, r)
}

func (e *Edge) removeKnowledge(r request) (wire.Reply, error) {
	return forKnowledge(courseKnowledge.remove).edge(e, r)
}
