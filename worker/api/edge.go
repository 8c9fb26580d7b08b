// Package api is Stepwell's HTTP interface. Edge checks who is calling and answers for courses and
// cohorts; what concerns one learner it passes to Object, which runs in that learner's Durable Object.
package api

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/worker/auth"
	"stepwell/worker/catalog"
)

// Objects reaches the learners' objects.
type Objects interface {
	Call(ctx context.Context, learner, message string) (string, error)
}

// Edge serves HTTP.
type Edge struct {
	Keys    auth.Keys
	Mentors *auth.Mentors
	Limiter *Limiter
	Origins []string
	// Misconfigured, if set, is the answer on every route but health.
	Misconfigured error

	DB      d1.DB
	Catalog *catalog.Catalog
	Objects Objects
	Now     func() calendar.Time
	// Runtime describes the isolate that serves the request.
	Runtime func() json.RawMessage
	// Probes are what POST /v1/checks tries, after the edge's own.
	Probes []Probe
}

// request is an HTTP request that has passed its route's checks.
type request struct {
	*http.Request
	caller auth.Caller
	body   []byte
}

func (r request) course() string { return r.PathValue("course") }

// access says who may use a route.
type access int

const (
	adminOnly access = iota
	courseMentors
	learnerAndMentors
	learnerAndAdmin
	anyone
)

type route struct {
	access       access
	bodyBytesMax int
	serve        func(request) (Reply, error)
}

const (
	smallBodyBytesMax = 64 << 10
	learnerPath       = "/v1/courses/{course}/learners/{learner}"
)

func (e *Edge) routes() map[string]route {
	routes := map[string]route{
		"GET /v1/health":                             {anyone, 0, e.health},
		"GET /v1/openapi.json":                       {anyone, 0, e.describe},
		"GET /v1/diagnostics":                        {adminOnly, 0, e.diagnostics},
		"POST /v1/checks":                            {adminOnly, 0, e.check},
		"POST /v1/courses/{course}/rebuilds":         {adminOnly, 0, e.rebuild},
		"POST /v1/tokens":                            {adminOnly, smallBodyBytesMax, e.issueToken},
		"POST /v1/tokens/revocations":                {adminOnly, smallBodyBytesMax, e.revokeTokens},
		"PUT /v1/courses/{course}":                   {adminOnly, coursefile.BytesMax, e.publish},
		"GET /v1/courses/{course}":                   {courseMentors, 0, e.describeCourse},
		"POST /v1/courses/{course}/learners":         {adminOnly, smallBodyBytesMax, e.enrol},
		"GET /v1/courses/{course}/learners":          {courseMentors, 0, e.listLearners},
		"GET /v1/courses/{course}/usage":             {adminOnly, 0, e.listUsage},
		"GET /v1/courses/{course}/insights":          {courseMentors, 0, e.showInsights},
		"GET /v1/courses/{course}/knowledge":         {courseMentors, 0, e.listKnowledge},
		"POST /v1/courses/{course}/knowledge":        {courseMentors, smallBodyBytesMax, e.addKnowledge},
		"DELETE /v1/courses/{course}/knowledge/{id}": {courseMentors, 0, e.removeKnowledge},
		"POST /v1/courses/{course}/regrades":         {adminOnly, smallBodyBytesMax, e.regrade},
		"GET /v1/courses/{course}/report.csv":        {courseMentors, 0, e.report},
		"GET /v1/courses/{course}/answers.csv":       {courseMentors, 0, e.listAnswers},
		"GET /v1/courses/{course}/tickets":           {courseMentors, 0, e.listTickets},
	}
	for op, r := range learnerRoutes {
		method, suffix, _ := strings.Cut(op, " L")
		routes[method+" "+learnerPath+suffix] = route{learnerAndMentors, r.bodyBytesMax, e.forward(op)}
	}
	for op, r := range personRoutes {
		access := adminOnly
		if op == opExport {
			access = learnerAndAdmin
		}
		routes[strings.Replace(op, " P", " /v1/learners/{learner}", 1)] = route{access, r.bodyBytesMax, e.forward(op)}
	}
	return routes
}

// Handler returns the whole API. It picks the method itself, so that a 404 or a 405 is a problem too.
func (e *Edge) Handler() http.Handler {
	byPath := map[string]map[string]route{"/": nil}
	for pattern, r := range e.routes() {
		method, path, _ := strings.Cut(pattern, " ")
		if byPath[path] == nil {
			byPath[path] = map[string]route{}
		}
		byPath[path][method] = r
	}
	mux := http.NewServeMux()
	for path, methods := range byPath {
		mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) { e.serve(w, r, methods) })
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if escaped := r.URL.EscapedPath(); path.Clean(escaped) != escaped { // the mux would redirect
			e.serve(w, r, nil)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

func (e *Edge) serve(w http.ResponseWriter, r *http.Request, methods map[string]route) {
	header := w.Header()
	if e.allowOrigin(header, r); r.Method == http.MethodOptions {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	req := request{Request: r}
	reply, err := e.dispatch(&req, methods)
	if err != nil {
		reply = problemReply(err)
	}
	header.Set("Content-Type", cmp.Or(reply.MediaType, "application/json"))
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	reply.describeFile(header, r)
	level := slog.LevelDebug
	if reply.Code != "" {
		level = slog.LevelInfo
		header.Set("Content-Type", "application/problem+json")
	}
	switch {
	case reply.Status == http.StatusUnauthorized:
		header.Set("WWW-Authenticate", "Bearer")
	case reply.Status == http.StatusMethodNotAllowed:
		header.Set("Allow", strings.Join(slices.Sorted(maps.Keys(methods)), ", "))
	case reply.RetryAfter > 0:
		header.Set("Retry-After", strconv.Itoa(reply.RetryAfter))
	}
	// The pattern stands for the path, since a learner's id may be their e-mail address.
	slog.Log(r.Context(), level, "request",
		"method", r.Method, "route", r.Pattern, "role", req.caller.Role, "status", reply.Status, "code", reply.Code)
	w.WriteHeader(reply.Status)
	_, _ = io.WriteString(w, reply.Body) // it fails only if the caller has gone
}

func (e *Edge) dispatch(r *request, methods map[string]route) (reply Reply, err error) {
	route, found := methods[r.Method]
	switch {
	case found && route.access == anyone:
		return route.serve(*r)
	case e.Misconfigured != nil:
		return Reply{}, e.Misconfigured
	case len(methods) == 0:
		return Reply{}, fault.New(fault.NotFound, "route_not_found", "there is no such route")
	case !found:
		return Reply{}, fault.New(fault.WrongMethod, "method_not_allowed", "this route does not take %.20s", r.Method)
	}
	if r.caller, err = e.authenticate(r.Request); err != nil {
		return Reply{}, err
	}
	if err := e.admit(*r, route.access); err != nil {
		return Reply{}, err
	}
	if r.body, err = readBody(r.Request, route.bodyBytesMax); err != nil {
		return Reply{}, err
	}
	return route.serve(*r)
}

func (e *Edge) authenticate(r *http.Request) (auth.Caller, error) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return auth.Caller{}, fault.New(fault.Unauthenticated, "token_missing", "send a token as Authorization: Bearer …")
	}
	caller, err := e.Keys.Verify(strings.TrimSpace(token), e.Now())
	if err == nil && caller.Role == record.Mentor {
		err = e.Mentors.Check(r.Context(), caller, e.Now())
	}
	return caller, err
}

// admit checks that the caller may use a route, and is not using it too fast.
func (e *Edge) admit(r request, access access) error {
	learner := r.PathValue("learner")
	switch {
	case access == adminOnly && r.caller.Role != record.Admin:
		return fault.New(fault.Forbidden, "forbidden", "only the admin may do this")
	case access == courseMentors && !r.caller.Mentors(r.course()):
		return fault.New(fault.Forbidden, "forbidden", "only a mentor of this course may do this")
	case access == learnerAndMentors && !r.caller.Reaches(r.course(), learner):
		return fault.New(fault.Forbidden, "forbidden", "only this learner and their mentors may do this")
	case access == learnerAndAdmin && r.caller.Role != record.Admin && r.caller.Actor != record.Actor{Role: record.Learner, Subject: learner}:
		return fault.New(fault.Forbidden, "forbidden", "only this learner and the admin may do this")
	}
	for _, name := range []string{"course", "learner"} {
		if id := r.PathValue(name); id != "" && course.CheckID(id) != nil {
			return fault.New(fault.NotFound, name+"_not_found", "no %s has such an id: it %v", name, course.CheckID(id))
		}
	}
	if access == courseMentors && r.caller.Role == record.Mentor { // a learner's own object counts the rest
		return e.Limiter.Take("mentor\n"+r.caller.Subject, e.Now())
	}
	return nil
}

func (e *Edge) health(request) (Reply, error) {
	if e.Misconfigured != nil {
		return ok(map[string]string{"status": "misconfigured"})
	}
	return ok(map[string]string{"status": "ok"})
}

func (e *Edge) diagnostics(request) (Reply, error) { return ok(e.Runtime()) }
