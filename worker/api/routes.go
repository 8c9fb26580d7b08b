package api

import (
	"stepwell/domain/coursefile"
	"stepwell/domain/draft"
	"stepwell/domain/event"
	"stepwell/domain/media"
	"stepwell/worker/auth"
	"stepwell/worker/lti"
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
	itemJSON   = body{jsonBody, 2 * draft.ItemBytesMax}       // This leaves room for spacing.
	courseFile = body{bytesBody, coursefile.BytesMax}
	mediaFile  = body{bytesBody, media.BytesMax}
)

// routes is the whole API. A new route is a row here, its handler, and its entry in openapi.yaml.
var routes = []route{
	// The service.
	{"GET", "/v1/health", auth.Public, noBody, unguarded(showHealth)},
	{"GET", "/v1/openapi.json", auth.Public, noBody, unguarded(describeAPI)},
	{"GET", "/v1/diagnostics", auth.Operate, noBody, atEdge(showDiagnostics)},
	{"POST", "/v1/checks", auth.Operate, noBody, atEdge(runChecks)},
	{"POST", "/v1/tokens", auth.ManageTokens, smallJSON, atEdge(issueToken)},
	{"POST", "/v1/tokens/revocations", auth.ManageTokens, smallJSON, atEdge(revokeTokens)},
	{"POST", "/v1/sessions", auth.KeepSession, noBody, atEdge(beginSession)},
	{"DELETE", "/v1/sessions/current", auth.KeepSession, noBody, atEdge(signOut)},

	// Mail. The code of a link stands in for a token.
	{"GET", "/v1/sign-in", auth.Public, noBody, atEdge(showSignInWays)},
	{"POST", "/v1/sign-in", auth.Public, smallJSON, atEdge(askForLink)},
	{"POST", "/v1/sign-in/redeem", auth.Public, smallJSON, atEdge(redeemCode)},
	{"GET", "/v1/mail/unsubscribe", auth.Public, noBody, atEdge(askToUnsubscribe)},
	{"POST", "/v1/mail/unsubscribe", auth.Public, noBody, atEdge(unsubscribe)},
	{"POST", "/v1/mail/subscribe", auth.Public, noBody, atEdge(subscribe)},

	// LTI. A platform's signature stands in for a token on the routes that it sends a browser to.
	{"GET", "/v1/lti/login", auth.Public, noBody, forVisitors((*lti.Tool).Login)},
	{"POST", "/v1/lti/login", auth.Public, launchForm, forVisitors((*lti.Tool).Login)},
	{"POST", "/v1/lti/launch", auth.Public, launchForm, forVisitors((*lti.Tool).Launch)},
	{"POST", "/v1/lti/choice", auth.Public, launchForm, forVisitors((*lti.Tool).Choose)},
	{"GET", "/v1/lti/register", auth.Public, noBody, forVisitors((*lti.Tool).Register)},
	{"GET", "/v1/lti/frames/{id}/{page}", auth.Public, noBody, forVisitors((*lti.Tool).Frame)},
	{"GET", "/v1/lti/jwks", auth.Public, noBody, atEdge(showToolKeys)},
	{"POST", "/v1/lti/keys", auth.Operate, noBody, atEdge(rotateToolKey)},
	{"POST", "/v1/lti/invitations", auth.Operate, smallJSON, atEdge(invitePlatform)},
	{"GET", "/v1/lti/platforms", auth.Operate, noBody, atEdge(listPlatforms)},
	{"POST", "/v1/lti/platforms", auth.Operate, smallJSON, atEdge(addPlatform)},
	{"GET", "/v1/lti/platforms/{id}", auth.Operate, noBody, atEdge(showPlatform)},
	{"PUT", "/v1/lti/platforms/{id}", auth.Operate, smallJSON, atEdge(changePlatform)},
	{"DELETE", "/v1/lti/platforms/{id}", auth.Operate, noBody, atEdge(removePlatform)},
	{"GET", "/v1/courses/{course}/lti/classes", auth.ReadCohort, noBody, atEdge(listClasses)},
	{"POST", "/v1/courses/{course}/lti/classes/{id}/enrolments", auth.AddressCohort, noBody, atEdge(enrolClass)},
	{"GET", "/v1/courses/{course}/lti/refusals", auth.ReadCohort, noBody, atEdge(listRefusals)},
	{"POST", "/v1/courses/{course}/lti/resends", auth.AddressCohort, noBody, atEdge(resendGrades)},

	// The whole school, for its backup.
	{"GET", "/v1/school", auth.Operate, noBody, atEdge(showSchool)},
	{"PUT", "/v1/school/restore", auth.Operate, smallJSON, atEdge(advanceRestore)},
	{"GET", "/v1/school/tables/{table}", auth.Operate, noBody, atEdge(backUpTable)},
	{"PUT", "/v1/school/tables/{table}", auth.Operate, tableJSON, atEdge(restoreTable)},
	{"GET", "/v1/school/learners/{learner}", auth.Operate, noBody, inObject("GET school/P", object.BackUpPart)},
	{"PUT", "/v1/school/learners/{learner}", auth.Operate, partJSON, atEdge(restorePart)},

	// A course.
	{"GET", "/v1/courses", auth.ListCourses, noBody, atEdge(listCourses)},
	{"PUT", "/v1/courses/{course}", auth.ManageCourse, courseFile, atEdge(publishCourse)},
	{"POST", "/v1/courses/{course}/regrades", auth.ManageCourse, smallJSON, atEdge(regrade)},
	{"POST", "/v1/courses/{course}/rebuilds", auth.ManageCourse, noBody, atEdge(rebuild)},
	{"GET", "/v1/courses/{course}/usage", auth.ManageCourse, noBody, atEdge(listUsage)},
	{"POST", "/v1/courses/{course}/learners", auth.Enrol, smallJSON, atEdge(enrol)},
	{"PUT", "/v1/courses/{course}/learners/{learner}", auth.Enrol, smallJSON, atEdge(applyRow)},
	{"POST", "/v1/courses/{course}/learners/{learner}/links", auth.Enrol, smallJSON, atEdge(makeLink)},
	{"DELETE", "/v1/courses/{course}/learners/{learner}", auth.Enrol, noBody, atEdge(removeLearner)},

	// Writing a course.
	{"POST", "/v1/courses", auth.StartCourse, courseFile, atEdge(startCourse)},
	{"GET", "/v1/courses/{course}/source", auth.ManageCourse, noBody, atEdge(showSource)},
	{"GET", "/v1/courses/{course}/draft", auth.ManageCourse, noBody, forEditor(editor.show)},
	{"DELETE", "/v1/courses/{course}/draft", auth.ManageCourse, noBody, forEditor(editor.discard)},
	{"GET", "/v1/courses/{course}/draft/outline", auth.ManageCourse, noBody, forEditor(editor.showOutline)},
	{"POST", "/v1/courses/{course}/draft/proposals", auth.ManageCourse, smallJSON, forEditor(editor.propose)},
	{"POST", "/v1/courses/{course}/draft/imports", auth.ManageCourse, courseFile, forEditor(editor.importBundle)},
	{"GET", "/v1/courses/{course}/draft/items", auth.ManageCourse, noBody, forEditor(editor.listItems)},
	{"GET", "/v1/courses/{course}/draft/items/{kind}/{id}", auth.ManageCourse, noBody, forEditor(editor.showItem)},
	{"PUT", "/v1/courses/{course}/draft/items/{kind}/{id}", auth.ManageCourse, itemJSON, forEditor(editor.putItem)},
	{"DELETE", "/v1/courses/{course}/draft/items/{kind}/{id}", auth.ManageCourse, noBody, forEditor(editor.removeItem)},
	{"DELETE", "/v1/courses/{course}/draft/items/{kind}/{id}/change", auth.ManageCourse, noBody, forEditor(editor.revertItem)},
	{"POST", "/v1/courses/{course}/draft/views", auth.ManageCourse, itemJSON, forEditor(editor.viewItem)},
	{"GET", "/v1/courses/{course}/draft/review", auth.ManageCourse, noBody, forEditor(editor.review)},
	{"POST", "/v1/courses/{course}/draft/publish", auth.ManageCourse, noBody, forEditor(editor.publish)},
	{"POST", "/v1/courses/{course}/amendments", auth.ManageCourse, smallJSON, forEditor(editor.amend)},

	// Taking it as a learner before it is published.
	{"POST", "/v1/courses/{course}/draft/previews", auth.ManageCourse, noBody, atEdge(previewDraft)},
	{"POST", "/v1/courses/{course}/previews", auth.ManageCourse, courseFile, atEdge(previewBundle)},
	{"DELETE", "/v1/courses/{course}/previews/{id}", auth.ManageCourse, noBody, atEdge(endPreview)},
	{"PUT", "/v1/courses/{course}/previews/{id}/files/{name}", auth.ManageCourse, mediaFile, atEdge(putPreviewFile)},

	// Its own files, and how it reads mathematics. Both are for anyone in the course, and a page asks for many.
	{"GET", "/v1/courses/{course}/files", auth.ManageCourse, noBody, atEdge(listFiles)},
	{"GET", "/v1/courses/{course}/files/{name}", auth.ReadFile, noBody, atEdge(showFile)},
	{"PUT", "/v1/courses/{course}/files/{name}", auth.ManageCourse, mediaFile, atEdge(putFile)},
	{"DELETE", "/v1/courses/{course}/files/{name}", auth.ManageCourse, noBody, atEdge(removeFile)},
	{"POST", "/v1/courses/{course}/readings", auth.ReadFile, smallJSON, atEdge(readExpression)},

	// A course's staff.
	{"GET", "/v1/courses/{course}/access", auth.ReadCohort, noBody, atEdge(ifCourseExists(showAccess))},
	{"GET", "/v1/courses/{course}/staff", auth.ReadCohort, noBody, atEdge(ifCourseExists(listStaff))},
	{"PUT", "/v1/courses/{course}/staff/{id}", auth.ManageCourse, smallJSON, atEdge(ifCourseExists(inviteMember))},
	{"DELETE", "/v1/courses/{course}/staff/{id}", auth.ManageCourse, noBody, atEdge(ifCourseExists(removeMember))},

	// Its cohort.
	{"GET", "/v1/courses/{course}", auth.ReadCohort, noBody, atEdge(showCourse)},
	{"GET", "/v1/courses/{course}/overview", auth.ReadCohort, noBody, atEdge(showOverview)},
	{"GET", "/v1/courses/{course}/groups", auth.ReadCohort, noBody, atEdge(listGroups)},
	{"GET", "/v1/courses/{course}/learners", auth.ReadCohort, noBody, atEdge(listLearners)},
	{"GET", "/v1/courses/{course}/tickets", auth.ReadCohort, noBody, atEdge(listTickets)},
	{"GET", "/v1/courses/{course}/insights", auth.ReadCohort, noBody, atEdge(showInsights)},
	{"GET", "/v1/courses/{course}/report.csv", auth.ReadCohort, noBody, atEdge(reportSheet)},
	{"GET", "/v1/courses/{course}/answers.csv", auth.ReadCohort, noBody, atEdge(answersSheet)},
	{"GET", "/v1/courses/{course}/gradebook", auth.ReadCohort, noBody, atEdge(showGradebook)},
	{"GET", "/v1/courses/{course}/gradebook.csv", auth.ReadCohort, noBody, atEdge(gradebookSheet)},
	{"GET", "/v1/courses/{course}/insights/questions/{id}", auth.ReadCohort, noBody, atEdge(showSpread)},
	{"GET", "/v1/courses/{course}/insights/misconceptions/{id}", auth.ReadCohort, noBody, atEdge(listHolders)},

	// What its mentors have taught support.
	{"GET", "/v1/courses/{course}/knowledge", auth.ReadCohort, noBody, atEdge(listKnowledge)},
	{"POST", "/v1/courses/{course}/knowledge", auth.EditKnowledge, smallJSON, atEdge(addKnowledge)},
	{"PUT", "/v1/courses/{course}/knowledge/{id}", auth.EditKnowledge, smallJSON, atEdge(editKnowledge)},
	{"DELETE", "/v1/courses/{course}/knowledge/{id}", auth.EditKnowledge, noBody, atEdge(removeKnowledge)},
	{"GET", "/v1/courses/{course}/similar-knowledge", auth.ReadCohort, noBody, atEdge(findSimilarKnowledge)},
	{"GET", "/v1/courses/{course}/insights/unanswered", auth.ReadCohort, noBody, atEdge(listGaps)},

	// Work over its roster.
	{"POST", "/v1/courses/{course}/announcements", auth.AddressCohort, smallJSON, atEdge(announce)},
	{"PUT", "/v1/courses/{course}/archive", auth.ManageCourse, noBody, atEdge(archive)},
	{"DELETE", "/v1/courses/{course}/archive", auth.ManageCourse, noBody, atEdge(unarchive)},
	{"POST", "/v1/courses/{course}/jobs", auth.AddressCohort, jobJSON, atEdge(startJob)},
	{"GET", "/v1/courses/{course}/jobs", auth.ReadCohort, noBody, atEdge(listJobs)},
	{"GET", "/v1/courses/{course}/jobs/{id}", auth.ReadCohort, noBody, atEdge(showJob)},
	{"DELETE", "/v1/courses/{course}/jobs/{id}", auth.AddressCohort, noBody, atEdge(stopJob)},
	{"GET", "/v1/courses/{course}/jobs/{id}/items", auth.ReadCohort, noBody, atEdge(listJobItems)},
	{"GET", "/v1/courses/{course}/jobs/{id}/links.csv", auth.Enrol, noBody, atEdge(linksSheet)},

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
		"POST", "/v1/courses/{course}/learners/{learner}/runs", auth.SendEvent, eventJSON,
		inObject("POST L/runs", object.TryProgram),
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
	{
		"GET", "/v1/courses/{course}/learners/{learner}/tickets/{id}", auth.ReadCohort, noBody,
		inObject("GET L/tickets/{id}", object.Ticket),
	},
	{"GET", "/v1/courses/{course}/learners/{learner}/read", auth.ReadLearner, noBody, inObject("GET L/read", object.ReadMark)},
	{"PUT", "/v1/courses/{course}/learners/{learner}/read", auth.SendEvent, smallJSON, inObject("PUT L/read", object.MoveReadMark)},
	// A socket takes its token in one of two ways, so its handler makes the checks.
	{"GET", "/v1/courses/{course}/learners/{learner}/live", auth.Public, noBody, unguarded(serveLive)},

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

// handler serves a route at the edge. Handlers are plain functions, so that Edge has no methods but those that bring a
// request to one. Only two kinds of route adapt to this: the draft's, with forEditor, and LTI's pages, with forVisitors.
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
