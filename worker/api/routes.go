package api

import (
	"stepwell/domain/coursefile"
	"stepwell/domain/event"
	"stepwell/domain/media"
	"stepwell/worker/auth"
	"stepwell/worker/object"
	"stepwell/worker/store"
	"stepwell/worker/view"
	"stepwell/worker/wire"
)

var (
	noBody     = body{}
	smallJSON  = body{jsonBody, 64 << 10}
	eventJSON  = body{jsonBody, event.SubmissionBytesMax + 4<<10} // This leaves room for the envelope.
	backupJSON = body{jsonBody, store.BackupBytesMax}
	partJSON   = body{jsonBody, store.BackupBytesMax + 1<<20} // This leaves room for the guards.
	tableJSON  = body{jsonBody, 2_000_000}                    // D1 takes no longer a parameter.
	courseFile = body{bytesBody, coursefile.BytesMax}
	mediaFile  = body{bytesBody, media.BytesMax}
)

// routes is the whole API. A new route is a row here, its handler, and its entry in openapi.yaml.
var routes = []route{
	// The service.
	{"GET", "/v1/health", auth.Public, noBody, unguarded((*Edge).health)},
	{"GET", "/v1/openapi.json", auth.Public, noBody, unguarded((*Edge).describeAPI)},
	{"GET", "/v1/diagnostics", auth.Operate, noBody, atEdge((*Edge).diagnostics)},
	{"POST", "/v1/checks", auth.Operate, noBody, atEdge((*Edge).runChecks)},
	{"POST", "/v1/tokens", auth.Operate, smallJSON, atEdge((*Edge).issueToken)},
	{"POST", "/v1/tokens/revocations", auth.Operate, smallJSON, atEdge((*Edge).revokeTokens)},
	{"POST", "/v1/sessions", auth.KeepSession, noBody, atEdge((*Edge).beginSession)},
	{"DELETE", "/v1/sessions/current", auth.KeepSession, noBody, atEdge((*Edge).signOut)},

	// The whole school, for its backup.
	{"GET", "/v1/school", auth.Operate, noBody, forSchool(school.show)},
	{"PUT", "/v1/school/restore", auth.Operate, smallJSON, forSchool(school.advanceRestore)},
	{"GET", "/v1/school/tables/{table}", auth.Operate, noBody, forSchool(school.backUpTable)},
	{"PUT", "/v1/school/tables/{table}", auth.Operate, tableJSON, forSchool(school.restoreTable)},
	{"GET", "/v1/school/learners/{learner}", auth.Operate, noBody, inObject("GET school/P", object.BackUpPart)},
	{"PUT", "/v1/school/learners/{learner}", auth.Operate, partJSON, forSchool(school.restorePart)},

	// A course.
	{"PUT", "/v1/courses/{course}", auth.ManageCourse, courseFile, atEdge((*Edge).publish)},
	{"POST", "/v1/courses/{course}/regrades", auth.ManageCourse, smallJSON, atEdge((*Edge).regrade)},
	{"POST", "/v1/courses/{course}/rebuilds", auth.ManageCourse, noBody, atEdge((*Edge).rebuild)},
	{"GET", "/v1/courses/{course}/usage", auth.ManageCourse, noBody, atEdge((*Edge).listUsage)},
	{"POST", "/v1/courses/{course}/learners", auth.Enrol, smallJSON, atEdge((*Edge).enrol)},
	{"PUT", "/v1/courses/{course}/learners/{learner}", auth.Enrol, smallJSON, atEdge((*Edge).applyRow)},

	// Its own files, and how it reads mathematics. Both are for anyone in the course, and a page asks for many.
	{"GET", "/v1/courses/{course}/files", auth.ManageCourse, noBody, forFiles(courseFiles.list)},
	{"GET", "/v1/courses/{course}/files/{name}", auth.ReadFile, noBody, forFiles(courseFiles.show)},
	{"PUT", "/v1/courses/{course}/files/{name}", auth.ManageCourse, mediaFile, forFiles(courseFiles.put)},
	{"DELETE", "/v1/courses/{course}/files/{name}", auth.ManageCourse, noBody, forFiles(courseFiles.remove)},
	{"POST", "/v1/courses/{course}/readings", auth.ReadFile, smallJSON, atEdge((*Edge).readExpression)},

	// Its cohort.
	{"GET", "/v1/courses/{course}", auth.ReadCohort, noBody, atEdge((*Edge).showCourse)},
	{"GET", "/v1/courses/{course}/learners", auth.ReadCohort, noBody, atEdge((*Edge).listLearners)},
	{"GET", "/v1/courses/{course}/tickets", auth.ReadCohort, noBody, atEdge((*Edge).listTickets)},
	{"GET", "/v1/courses/{course}/insights", auth.ReadCohort, noBody, atEdge((*Edge).showInsights)},
	{"GET", "/v1/courses/{course}/report.csv", auth.ReadCohort, noBody, atEdge((*Edge).reportSheet)},
	{"GET", "/v1/courses/{course}/answers.csv", auth.ReadCohort, noBody, atEdge((*Edge).answersSheet)},
	{"GET", "/v1/courses/{course}/knowledge", auth.ReadCohort, noBody, atEdge((*Edge).listKnowledge)},
	{"POST", "/v1/courses/{course}/knowledge", auth.EditKnowledge, smallJSON, atEdge((*Edge).addKnowledge)},
	{"DELETE", "/v1/courses/{course}/knowledge/{id}", auth.EditKnowledge, noBody, atEdge((*Edge).removeKnowledge)},

	// A learner in a course.
	{
		"POST", "/v1/courses/{course}/learners/{learner}/events", auth.SendEvent, eventJSON,
		inObject("POST L/events", object.SendEvent),
	},
	{
		"POST", "/v1/courses/{course}/learners/{learner}/support", auth.SendEvent, smallJSON,
		inObject("POST L/support", object.Ask),
	},
	{
		"POST", "/v1/courses/{course}/learners/{learner}/tutor", auth.SendEvent, eventJSON,
		inObject("POST L/tutor", object.AskTutor),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}/tutor", auth.ReadLearner, noBody,
		inObject("GET L/tutor", object.Tutoring),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}", auth.ReadLearner, noBody,
		inObject("GET L", object.Learner),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}/course", auth.ReadLearner, noBody,
		inObject("GET L/course", object.Course),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}/model", auth.ReadLearner, noBody,
		inObject("GET L/model", object.Model),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}/tasks", auth.ReadLearner, noBody,
		inObject("GET L/tasks", object.Tasks),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}/tasks/{id}", auth.ReadLearner, noBody,
		inObject("GET L/tasks/{id}", object.Task),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}/evaluations", auth.ReadLearner, noBody,
		inObject("GET L/evaluations", object.Evaluations),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}/evaluations/{id}", auth.ReadLearner, noBody,
		inObject("GET L/evaluations/{id}", object.Evaluation),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}/evaluations/{id}/snapshots/{part}", auth.ReadLearner, noBody,
		inObject("GET L/evaluations/{id}/snapshots/{part}", object.Snapshot),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}/events", auth.ReadLearner, noBody,
		inObject("GET L/events", object.History(store.Events, view.StoredEvent)),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}/evidence", auth.ReadLearner, noBody,
		inObject("GET L/evidence", object.History(store.Evidence, view.StoredEvidence)),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}/messages", auth.ReadLearner, noBody,
		inObject("GET L/messages", object.History(store.Messages, view.StoredAsIs)),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}/decisions", auth.ReadLearner, noBody,
		inObject("GET L/decisions", object.History(store.Decisions, view.StoredAsIs)),
	},
	{
		"GET", "/v1/courses/{course}/learners/{learner}/reviews", auth.ReadLearner, noBody,
		inObject("GET L/reviews", object.History(store.Reviews, view.StoredAsIs)),
	},

	// A learner in all their courses.
	{"GET", "/v1/learners/{learner}", auth.ManageLearner, noBody, inObject(wire.People, object.People)},
	{"GET", "/v1/learners/{learner}/export", auth.ExportLearner, noBody, inObject("GET P/export", object.Export)},
	{"GET", "/v1/learners/{learner}/backup", auth.ManageLearner, noBody, inObject("GET P/backup", object.BackUp)},
	{"PUT", "/v1/learners/{learner}/backup", auth.ManageLearner, backupJSON, inObject("PUT P/backup", object.Restore)},
	{"DELETE", "/v1/learners/{learner}", auth.ManageLearner, noBody, inObject("DELETE P", object.ErasePerson)},
}

type route struct {
	method string
	path   string
	// action says who may call the route.
	action auth.Action
	body   body
	served placement
}

type handler func(*Edge, request) (wire.Reply, error)

// placement says where a route is served, and by what. It has either edge, or op and object.
type placement struct {
	edge      handler
	unguarded bool

	op     wire.Op
	object object.Handler
}

// atEdge serves a route where the request arrives.
func atEdge(handle handler) placement { return placement{edge: handle} }

// unguarded serves a public route at the edge with no rate limit, and even while a setting is wrong.
func unguarded(handle handler) placement { return placement{edge: handle, unguarded: true} }

// inObject serves a route in the object of the learner whom the path names. The op is its name on
// the wire. Any unused name will do, but once released it must not change.
func inObject(op wire.Op, handle object.Handler) placement { return placement{op: op, object: handle} }

func (p placement) isInObject() bool { return p.object != nil }

// ObjectRoutes returns the handlers that a learner's object must have, each behind the check of a learner's token.
func ObjectRoutes() map[wire.Op]object.Handler {
	handlers := make(map[wire.Op]object.Handler)
	handlers[wire.CheckToken] = object.CheckToken
	handlers[wire.SignOut] = object.SignOut
	handlers[wire.Goals] = object.Goals
	handlers[wire.ApplyRow] = object.ApplyRow
	handlers[wire.RestorePart] = object.RestorePart
	for _, r := range routes {
		if r.served.isInObject() {
			handlers[r.served.op] = r.served.object
		}
	}
	for op, handle := range handlers {
		handlers[op] = object.Guard(handle)
	}
	return handlers
}
