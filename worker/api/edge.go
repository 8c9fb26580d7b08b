// Package api is the edge of Stepwell's HTTP interface. It finds a request's route, checks who is
// calling, and reads the body. It answers for courses and cohorts itself, and passes what concerns
// one learner to that learner's object. The table in routes.go is the place to start reading.
package api

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"stepwell/d1"
	"stepwell/domain/calendar"
	"stepwell/domain/fault"
	"stepwell/worker/auth"
	"stepwell/worker/catalog"
	"stepwell/worker/lease"
	"stepwell/worker/llm"
	"stepwell/worker/lti"
	"stepwell/worker/mail"
	"stepwell/worker/ratelimit"
	"stepwell/worker/runner"
	"stepwell/worker/upkeep"
	"stepwell/worker/wire"
)

// Edge serves HTTP.
type Edge struct {
	Keys    auth.Keys
	Mentors *auth.Mentors
	Limiter *ratelimit.Limiter
	// Origins are the sites whose pages may call the API from a browser.
	Origins []string
	// Misconfigured, if set, is the answer on every route but health.
	Misconfigured error

	DB      d1.DB
	Catalog *catalog.Catalog
	Objects wire.Client
	Upkeep  upkeep.Service
	// Mail signs people in by e-mail, and writes to staff.
	Mail *mail.Service
	// LTI lets people in from a school's own learning system.
	LTI   *lti.Tool
	Now   func() calendar.Time
	Sleep func(calendar.Duration)
	// Runtime describes the isolate that serves the request.
	Runtime func() json.RawMessage
	// Runner tries the reference programs of a course that is published.
	Runner runner.Runner
	// LLM drafts questions for authors. Its model is empty if there is none.
	LLM *llm.Client
	// Probes are what POST /v1/checks tries, after the edge's own.
	Probes []Probe
	// Services are the names of the outside services that the operator has set up.
	Services []string

	// fileLimiter counts the reading of files apart from other requests, since one page may show dozens.
	fileLimiter *ratelimit.Limiter
	// largeBodies are the courses, files and backups that are being taken in.
	largeBodies lease.Pool
}

// request is an HTTP request with what the edge has learnt of it. A handler gets it once it has passed its route's checks.
type request struct {
	*http.Request
	// caller is empty on a public route.
	caller auth.Caller
	body   []byte
	// form is the parsed body on a route that takes a form.
	form url.Values
	// replyHeader takes the headers that a wire.Reply has no field for.
	replyHeader http.Header
}

func (r request) course() string { return r.PathValue("course") }

func (r request) learner() string { return r.PathValue("learner") }

// groups returns those that a list of learners must keep to: the one in the query, or else the caller's. With none, all are meant.
func (r request) groups() ([]string, error) { return r.caller.GroupsWithin(r.URL.Query().Get("group")) }

// Handler returns the whole API.
func (e *Edge) Handler() http.Handler {
	e.fileLimiter = ratelimit.New(fileReadsPerMinute)
	return e.handlerOf(routes)
}

// handlerOf leaves only the path to the mux. It picks the method itself, so that a 404 or a 405 is a problem like any other.
func (e *Edge) handlerOf(table []route) http.Handler {
	byPath := map[string][]route{"/": nil}
	for _, r := range table {
		byPath[r.path] = append(byPath[r.path], r)
	}
	mux := http.NewServeMux()
	for pattern, candidates := range byPath {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { e.serve(w, r, candidates) })
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The mux would redirect a path that is not clean. No route has one.
		if escaped := r.URL.EscapedPath(); path.Clean(escaped) != escaped {
			e.serve(w, r, nil)
			return
		}
		mux.ServeHTTP(w, r)
	})
}

// serve answers a request, given the routes that have its path.
func (e *Edge) serve(w http.ResponseWriter, r *http.Request, candidates []route) {
	e.allowOrigin(w.Header(), r)
	if r.Method == http.MethodOptions {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	req := request{Request: r, replyHeader: w.Header()}
	reply, err := e.dispatch(&req, candidates)
	if err != nil {
		reply = wire.Problem(err)
	}
	if reply.Status == http.StatusMethodNotAllowed {
		w.Header().Set("Allow", methodsOf(candidates))
	}
	logRequest(req, reply)
	writeReply(w, r, reply)
}

// dispatch fills in the request as it passes each check, and then has its route served.
func (e *Edge) dispatch(r *request, candidates []route) (wire.Reply, error) {
	matched, err := pickRoute(candidates, r.Method)
	if matched.served.unguarded {
		return matched.served.edge(e, *r)
	}
	if e.Misconfigured != nil {
		return wire.Reply{}, e.Misconfigured
	}
	if err != nil {
		return wire.Reply{}, err
	}
	if err := e.admit(r, matched); err != nil {
		return wire.Reply{}, err
	}
	// The body comes last, so that a caller who is refused cannot make us hold a large one.
	if r.mayBeLarge(matched.body) {
		giveBack, err := e.awaitTurn()
		if err != nil {
			return wire.Reply{}, err
		}
		defer giveBack()
	}
	if err := r.readBody(matched.body); err != nil {
		return wire.Reply{}, err
	}
	if matched.served.isInObject() {
		return e.forward(r, matched)
	}
	return matched.served.edge(e, *r)
}

func pickRoute(candidates []route, method string) (route, error) {
	if len(candidates) == 0 {
		return route{}, fault.New(fault.NotFound, "route_not_found", "there is no such route")
	}
	for _, candidate := range candidates {
		if candidate.method == method {
			return candidate, nil
		}
	}
	return route{}, fault.New(fault.WrongMethod, "method_not_allowed", "this route does not take %.20s", method)
}

func methodsOf(candidates []route) string {
	var methods []string
	for _, candidate := range candidates {
		methods = append(methods, candidate.method)
	}
	slices.Sort(methods)
	return strings.Join(methods, ", ")
}

// forward passes a request to the object of the learner whom its path names.
func (e *Edge) forward(r *request, matched route) (wire.Reply, error) {
	text, err := matched.body.kind.asText(r.body)
	if err != nil {
		return wire.Reply{}, err
	}
	// Many requests may wait for their objects at once, and none needs its body meanwhile.
	r.body = nil
	call := wire.Call{
		Op:       matched.served.op,
		Course:   r.course(),
		Caller:   r.caller,
		ID:       r.PathValue("id"),
		Part:     r.PathValue("part"),
		RawQuery: r.URL.RawQuery,
		Body:     text,
	}
	if call.Course == "" {
		call.Learner = r.learner()
	}
	return e.Objects.Call(r.Context(), r.learner(), call)
}

// logRequest gives the route's pattern in place of the path, since a learner's id may be their e-mail address.
func logRequest(r request, reply wire.Reply) {
	level := slog.LevelDebug
	if reply.Code != "" {
		level = slog.LevelInfo
	}
	slog.Log(r.Context(), level, "request",
		"method", r.Method, "route", r.Pattern, "role", r.caller.Role, "status", reply.Status, "code", reply.Code)
}
