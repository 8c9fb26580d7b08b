package app_test

import (
	"slices"
	"strings"
	"testing"

	"stepwell/domain/calendar"
)

// audiences says, for each list of callers, which routes let in exactly those. The admin is let in everywhere but to a session.
// C is the course fractions, L is Ann in it, and P is Ann in all her courses.
var audiences = map[string]string{
	"": `GET /v1/diagnostics, POST /v1/checks, GET /v1/school, PUT /v1/school/restore, GET /v1/school/tables/{table},
		PUT /v1/school/tables/{table}, GET /v1/school/learners/{learner}, PUT /v1/school/learners/{learner},
		GET P, DELETE P, GET P/backup, PUT P/backup, POST /v1/lti/keys, POST /v1/lti/invitations,
		GET /v1/lti/platforms, POST /v1/lti/platforms, GET /v1/lti/platforms/{id}, PUT /v1/lti/platforms/{id}, DELETE /v1/lti/platforms/{id}`,

	"owner": `PUT C, GET C/source, POST C/regrades, POST C/rebuilds, GET C/usage, PUT C/archive, DELETE C/archive,
		GET C/files, PUT C/files/{name}, DELETE C/files/{name}, PUT C/staff/{id}, DELETE C/staff/{id},
		POST C/learners, PUT L, DELETE L, POST L/links, GET C/jobs/{id}/links.csv,
		GET C/draft, DELETE C/draft, GET C/draft/review, GET C/draft/items, GET C/draft/items/{kind}/{id}, PUT C/draft/items/{kind}/{id},
		DELETE C/draft/items/{kind}/{id}, DELETE C/draft/items/{kind}/{id}/change, POST C/draft/imports, POST C/draft/previews,
		GET C/draft/outline, POST C/draft/proposals, POST C/amendments,
		POST C/draft/publish, POST C/draft/views, POST C/previews, DELETE C/previews/{id}, PUT C/previews/{id}/files/{name}`,

	"owner mentor": `GET C, GET C/access, GET C/staff, GET C/overview, GET C/groups, GET C/learners, GET C/tickets, GET L/tickets/{id},
		GET C/insights, GET C/insights/questions/{id}, GET C/insights/misconceptions/{id}, GET C/insights/unanswered,
		GET C/gradebook, GET C/gradebook.csv, GET C/report.csv, GET C/answers.csv,
		GET C/knowledge, GET C/similar-knowledge, POST C/knowledge, PUT C/knowledge/{id}, DELETE C/knowledge/{id},
		GET C/lti/classes, POST C/lti/classes/{id}/enrolments, GET C/lti/refusals, POST C/lti/resends,
		POST C/announcements, POST C/jobs, GET C/jobs, GET C/jobs/{id}, DELETE C/jobs/{id}, GET C/jobs/{id}/items`,

	"owner mentor ann": `GET L, GET L/course, GET L/model, GET L/tasks, GET L/tasks/{id}, GET L/events, GET L/evidence, GET L/messages,
		GET L/evaluations, GET L/evaluations/{id}, GET L/evaluations/{id}/snapshots/{part}, GET L/decisions, GET L/reviews,
		GET L/tutor, GET L/read, PUT L/read, POST L/events, POST L/support, POST L/tutor, POST L/runs`,

	"owner mentor ann classmate": `GET C/files/{name}, POST C/readings`,

	// These name no course, so a caller from another is let in, and must be given nothing of this one.
	"owner other-owner": `POST /v1/tokens, POST /v1/tokens/revocations, POST /v1/courses`,
	"ann other-ann":     `GET P/export`,
	"owner mentor ann classmate other-owner other-mentor other-ann": `GET /v1/courses, POST /v1/sessions, DELETE /v1/sessions/current`,

	// These take no token. The socket, the mail's links and LTI have tests of their own.
	anybody: `GET /v1/health, GET /v1/openapi.json, GET /v1/sign-in, POST /v1/sign-in, POST /v1/sign-in/redeem,
		GET /v1/mail/unsubscribe, POST /v1/mail/unsubscribe, POST /v1/mail/subscribe, GET L/live,
		GET /v1/lti/login, POST /v1/lti/login, POST /v1/lti/launch, POST /v1/lti/choice, GET /v1/lti/register, GET /v1/lti/jwks,
		GET /v1/lti/frames/{id}/{page}`,
}

const anybody = "anybody"

var (
	shortPaths = strings.NewReplacer(
		"/v1/courses/{course}/learners/{learner}", "L", "/v1/courses/{course}", "C", "/v1/learners/{learner}", "P")
	filledPaths = strings.NewReplacer(
		"{course}",
		"fractions",
		"{learner}",
		"ann",
		"{table}",
		"staff",
		"{name}",
		"a.png",
		"{kind}",
		"tasks",
		"{id}",
		"cmp1",
		"{part}",
		"a",
	)
)

type describedRoute struct{ name, method, path string }

// everyRoute reads the OpenAPI file, which another test holds to the table of routes.
func (p *platform) everyRoute() (routes []describedRoute) {
	for pattern, item := range p.admin("GET", "/v1/openapi.json", nil).Get("paths").ForEach {
		for key := range item.ForEach {
			if method := strings.ToUpper(key.Str); method != "PARAMETERS" {
				routes = append(
					routes,
					describedRoute{method + " " + shortPaths.Replace(pattern.Str), method, filledPaths.Replace(pattern.Str)},
				)
			}
		}
	}
	return routes
}

func audienceOf(route string) (audience string, found bool) {
	for audience, routes := range audiences {
		if slices.Contains(strings.Split(strings.Join(strings.Fields(routes), " "), ", "), route) {
			return audience, true
		}
	}
	return "", false
}

// busyAnn has a record that shows in every list of her course, and her name is in no other course.
func busyAnn(t *testing.T) *learner {
	t.Helper()
	p := newPlatform(t, nil)
	p.publish(nil)
	ann := p.enrol("ann", obj{"group": "Zebras", "profile": obj{"name": "Ann Roe", "email": "ann@example.org"}})
	ann.quiz("start", obj{"cmp1": "b", "add1": "a", "dec1": 0.5})
	ann.admin("POST", ann.path+"/support", obj{"text": "Where do giraffes park?"})
	p.admin("POST", coursePath+"/announcements", obj{"id": "cmp1", "text": "Welcome"})
	p.pass(calendar.Minute)
	return ann
}

func TestEveryRouteAsEveryRole(t *testing.T) {
	t.Parallel()
	ann := busyAnn(t)
	classmate := ann.enrol("bo")
	ann.enrolIn("art", "cy", obj{"name": "Cy"})
	// The other course has given its people the same ids as this one's, and its Ann even the same name and address.
	otherOwner := ann.issue("owner", "olga", "art")
	twin := obj{"learnerId": "ann", "profile": obj{"name": "Ann Roe", "email": "ann@example.org"}}
	tokens := map[string]string{
		"owner":        ann.issue("owner", "olga", "fractions"),
		"mentor":       ann.issue("mentor", "mia", "fractions"),
		"ann":          ann.token,
		"classmate":    classmate.token,
		"other-owner":  otherOwner,
		"other-mentor": ann.invite(otherOwner, artPath, "mia", obj{"role": "mentor"}),
		"other-ann":    ann.ok(ann.call(otherOwner, "POST", artPath+"/learners", twin)).Get("token").Str,
		"nobody":       "",
	}

	for _, route := range ann.everyRoute() {
		audience, found := audienceOf(route.name)
		if !found {
			t.Errorf("%s is not in audiences; say there who may call it", route.name)
		}
		if !found || audience == anybody {
			continue
		}
		for caller, token := range tokens {
			allowed := slices.Contains(strings.Fields(audience), caller)
			// One who is allowed only reads, so that each route meets the same course.
			if allowed && route.method != "GET" {
				continue
			}
			got := ann.serve(token, route.method, route.path, "{}")
			if refused := got.Code == 401 || got.Code == 403; refused == allowed {
				t.Errorf("%s gave %s %d %.200s", route.name, caller, got.Code, got.Body)
			}
			if text := got.Body.String(); strings.HasPrefix(caller, "other-") && strings.Contains(text, "fractions") {
				t.Errorf("%s told %s of this course: %.200s", route.name, caller, text)
			}
		}
	}
}

func TestNoRouteShowsAMentorTheLearnersOfAnotherGroup(t *testing.T) {
	t.Parallel()
	ann := busyAnn(t)
	mentor := ann.invite(adminToken, coursePath, "mia", obj{"role": "mentor", "groups": []string{"Lions"}})
	showsAnn := func(token string, route describedRoute, query string) bool {
		text := ann.serve(token, "GET", route.path+query, "").Body.String()
		traces := []string{`"ann"`, "ann,", "Ann Roe", "ann@", "giraffes park"}
		return slices.ContainsFunc(traces, func(s string) bool { return strings.Contains(text, s) })
	}
	showing := 0
	for _, route := range ann.everyRoute() {
		if route.method != "GET" || !strings.HasPrefix(route.path, coursePath) {
			continue
		}
		if showsAnn(adminToken, route, "") {
			showing++
		}
		for _, query := range []string{"", "?group=Zebras", "?q=ann"} {
			if showsAnn(mentor, route, query) {
				t.Errorf("%s%s shows a learner of another group", route.name, query)
			}
		}
	}
	if showing < 8 {
		t.Errorf("only %d routes show Ann even to the admin, so the search for her is failing", showing)
	}
}
