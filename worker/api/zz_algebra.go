package api

import "stepwell/worker/auth"

func init() {
	// Like a file, a reading is for anyone in the course, and a page asks for many.
	routes = append(routes, route{"POST", "/v1/courses/{course}/readings", auth.ReadFile, smallJSON, atEdge((*Edge).readExpression)})
}
