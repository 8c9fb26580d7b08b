package app_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"stepwell/domain/calendar"
)

const artPath = "/v1/courses/art"

// twoCourses has Ann in fractions, and an owner who has only the course art.
func twoCourses(t *testing.T) (ann *learner, owner string) {
	t.Helper()
	p := newPlatform(t, nil)
	p.publish(nil)
	ann = p.enrol("ann", obj{"profile": obj{"name": "Ann Roe", "email": "ann@example.org"}})
	p.enrolIn("art", "bo", obj{"name": "Bo"})
	p.pass(calendar.Minute)
	return ann, p.issue("owner", "olga", "art")
}

func (p *platform) invite(by, course, id string, member obj) string {
	p.t.Helper()
	return p.ok(p.call(by, "PUT", course+"/staff/"+id, member)).Get("token").Str
}

func TestNoLearnersTokenFromAnOwnerOpensAnotherCourse(t *testing.T) {
	t.Parallel()
	ann, owner := twoCourses(t)
	asAnn := obj{"learnerId": "ann", "profile": obj{"name": "Ann Roe", "email": "ann@example.org"}}
	tokens := map[string]string{}
	for _, c := range []struct {
		method, path string
		body         obj
	}{
		{"POST", artPath + "/learners", asAnn},
		{"PUT", artPath + "/learners/ann", asAnn},
		{"POST", artPath + "/learners/ann/links", obj{}},
		{"POST", "/v1/tokens", obj{"role": "learner", "subject": "ann"}},
		{"POST", "/v1/tokens", obj{"role": "learner", "subject": "ann", "courses": []string{"art"}}},
	} {
		token := ann.ok(ann.call(owner, c.method, c.path, c.body)).Get("token").Str
		tokens[fmt.Sprint(c)] = token
		tokens[fmt.Sprint("a session from ", c)] = ann.beginSession(token)
	}
	for from, token := range tokens {
		t.Log(from)
		ann.ok(ann.call(token, "GET", artPath+"/learners/ann", nil))
		wantRefusal(t, ann.call(token, "GET", ann.path, nil), 403, "forbidden")
		wantRefusal(t, ann.call(token, "GET", coursePath+"/files/a.png", nil), 403, "forbidden")
		want(t, ann.call(token, "GET", "/v1/learners/ann/export", nil), "courses.#.courseId", `["art"]`)
		want(t, ann.call(token, "GET", "/v1/courses", nil), "items.#.id", `["art"]`)
	}
	// Her own token still opens both, since staff enrolled the same person.
	want(t, ann.call(ann.token, "GET", "/v1/courses", nil), "items.#.id", `["art","fractions"]`)
}

func TestAnOwnerIssuesAndRevokesOnlyInTheirOwnCourses(t *testing.T) {
	t.Parallel()
	ann, owner := twoCourses(t)
	for _, role := range []string{"learner", "mentor", "owner"} {
		beyond := obj{"role": role, "subject": "ann", "courses": []string{"art", "fractions"}}
		wantRefusal(t, ann.call(owner, "POST", "/v1/tokens", beyond), 403, "forbidden")
	}
	mia := ann.issue("mentor", "mia", "art", "fractions")
	wantRefusal(t, ann.call(mia, "POST", "/v1/tokens", obj{"role": "mentor", "subject": "x", "courses": []string{"art"}}), 403, "forbidden")

	revoke := func(role, subject string) reply {
		return ann.ok(ann.call(owner, "POST", "/v1/tokens/revocations", obj{"role": role, "subject": subject}))
	}
	want(t, revoke("learner", "ann"), "[known,near]", `[false]`)
	want(t, revoke("learner", "anne"), "[known,near]", `[false]`)
	want(t, revoke("mentor", "mia"), "known", `true`)
	wantStatus(t, ann.token, ann, 200)
	wantStatus(t, mia, ann, 200)
	wantRefusal(t, ann.call(mia, "GET", artPath, nil), 403, "forbidden")

	inArt := ann.enrolIn("art", "ann", obj{"name": "Ann Roe"})
	fresh := ann.ok(ann.call(owner, "POST", inArt.path+"/links", obj{"revoke": true}))
	wantStatus(t, inArt.token, inArt, 401)
	wantStatus(t, fresh.Get("token").Str, inArt, 200)
	wantStatus(t, ann.token, ann, 200)
	if link := fresh.Get("link").Str; link != "https://example.com/#course=art&token="+fresh.Get("token").Str {
		t.Errorf("the link is %s", link)
	}
	wantRefusal(t, ann.call(owner, "POST", artPath+"/learners/nobody/links", obj{}), 404, "learner_not_found")
}

func TestRemovingStaffHoldsAtOnceAndInOneCourse(t *testing.T) {
	t.Parallel()
	ann, owner := twoCourses(t)
	// The school mints this token itself, so the course hears of Mia only when she uses it.
	minted := ann.mint("owner", "mia", "art", "fractions")
	ann.ok(ann.call(minted, "GET", artPath, nil))
	invited := ann.invite(owner, artPath, "max", obj{"role": "mentor", "name": "Max", "email": "Max@example.org"})
	want(t, ann.call(invited, "GET", artPath+"/staff", nil), "items.#.[id,role]", `[["max","mentor"],["mia","owner"],["olga","owner"]]`)
	wantRefusal(t, ann.call(invited, "DELETE", artPath+"/staff/mia", nil), 403, "forbidden")
	wantRefusal(t, ann.call(owner, "DELETE", artPath+"/staff/olga", nil), 409, "own_post")
	wantRefusal(t, ann.call(owner, "PUT", artPath+"/staff/olga", obj{"role": "mentor"}), 409, "own_post")

	session := ann.beginSession(invited)
	ann.ok(ann.call(owner, "DELETE", artPath+"/staff/max", nil))
	ann.ok(ann.call(owner, "DELETE", artPath+"/staff/mia", nil))
	wantRefusal(t, ann.call(session, "GET", artPath, nil), 401, "token_revoked")
	wantRefusal(t, ann.call(minted, "GET", artPath, nil), 403, "forbidden")
	wayBack := obj{"role": "owner", "subject": "mia", "courses": []string{"art"}}
	wantRefusal(t, ann.call(minted, "POST", "/v1/tokens", wayBack), 403, "forbidden")
	want(t, ann.call(minted, "GET", "/v1/courses", nil), "items.#.id", `["fractions"]`)
	want(t, ann.call(owner, "GET", artPath+"/staff", nil), "items.#.id", `["olga"]`)
	if strings.Contains(ann.dumpD1(), "Max@") {
		t.Error("D1 still has the address of a mentor who was removed")
	}

	// A new invitation does not bring the old tokens back, and a demotion takes an owner's away.
	again := ann.invite(owner, artPath, "max", obj{"role": "owner"})
	wantRefusal(t, ann.call(invited, "GET", artPath, nil), 401, "token_revoked")
	demoted := ann.invite(owner, artPath, "max", obj{"role": "mentor"})
	wantRefusal(t, ann.call(again, "GET", artPath, nil), 401, "token_revoked")
	want(t, ann.call(demoted, "GET", artPath+"/access", nil), "[role,subject,groups]", `["mentor","max",[]]`)
}

func TestAMentorOfSomeGroupsSeesOnlyThose(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil)
	byGroup := map[string]*learner{}
	for _, group := range []string{"A", "B", "C", ""} {
		byGroup[group] = p.enrol("in"+group, obj{"group": group})
		byGroup[group].ok(p.call(adminToken, "POST", byGroup[group].path+"/support", obj{"text": "Where do zebras park?"}))
	}
	p.pass(calendar.Minute)
	earlier := p.issue("mentor", "mia", "fractions")
	p.invite(adminToken, coursePath, "mia", obj{"role": "mentor", "groups": []string{"C", "A"}})

	get := func(path string) reply { return p.call(earlier, "GET", coursePath+path, nil) }
	for _, path := range []string{"/learners", "/learners?sort=need", "/learners?q=in", "/tickets", "/tickets?assignee="} {
		want(t, get(path), "items.#.learnerId", `["inA","inC"]`)
	}
	want(t, get("/learners?group=C"), "items.#.learnerId", `["inC"]`)
	want(t, get("/groups"), "[learners,items.#.name]", `[2,["A","C"]]`)
	want(t, get("/overview"), "[learners.total,tickets.#.[kind,count]]", `[2,[["support",2]]]`)
	for _, path := range []string{"/learners?group=B", "/tickets?group=B", "/overview?group=B"} {
		wantRefusal(t, get(path), 404, "group_not_found")
	}
	wantRefusal(t, get("/learners/in/events"), 404, "learner_not_found")
	wantStatus(t, earlier, byGroup["B"], 404)
	byGroup["B"].send("PROFILE_UPDATED", "", obj{"group": "A"})
	wantStatus(t, earlier, byGroup["B"], 200)
}

func TestLearnersAreFoundByAnyPartOfANameIdOrAddress(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil)
	p.enrol("s1", obj{"profile": obj{"name": "Nguyễn Văn Đức", "email": "Duc.N@example.org"}})
	p.enrol("S2", obj{"profile": obj{"name": "Пётр Чайковский"}})
	renamed := p.enrol("s3", obj{"profile": obj{"name": "Old Name"}})
	p.enrol("s4", obj{"profile": obj{"name": `Łukasz "100%" O’Neil`}})
	p.enrol("s5")
	p.enrolIn("art", "s6", obj{"name": "Nguyen"})
	renamed.send("PROFILE_UPDATED", "", obj{"name": "Zoë Straße", "email": "Z@example.org"})
	p.pass(calendar.Minute)
	p.admin("DELETE", "/v1/learners/s5", nil)
	for search, ids := range map[string]string{
		"NGUYEN": `["s1"]`, "đức, nguyễn": `["s1"]`, "uye\u0302\u0303n": `["s1"]`, "duc.n@": `["s1"]`, "петр": `["S2"]`, "s2": `["S2"]`,
		"zoe strasse": `["s3"]`, "old": `[]`, "lukasz o'neil": `["s4"]`, "%": `["s4"]`, "_": `[]`, "example": `["s1","s3"]`, "s5": `[]`,
	} {
		if got := p.all(coursePath + "/learners?limit=1&q=" + url.QueryEscape(search)).Get("#.learnerId").Raw; got != ids {
			t.Errorf("%q finds %s, want %s", search, got, ids)
		}
	}
	found, err := p.countedDB().People().LearnersAt(t.Context(), "z@EXAMPLE.org")
	if got := fmt.Sprint(found); err != nil || got != "[{fractions s3 learner Zoë Straße }]" {
		t.Errorf("the address is that of %s: %v", got, err)
	}
}

func TestAnOwnersInvitationsAreMailedAndOpenOnlyTheirCourse(t *testing.T) {
	t.Parallel()
	o := newPostOffice(t, nil)
	ann := o.enrol("ann", obj{"profile": obj{"name": "Ann"}})
	o.enrolIn("art", "bo", obj{"name": "Bo"})
	owner := o.issue("owner", "olga", "art")

	// The owner enrols Ann's id and name under an address of their own.
	rows := []obj{
		{"enrolment": obj{"learnerId": "ann", "profile": obj{"name": "Ann", "email": "olga@example.org"}}},
		rosterRow(3, "cy", "Cy"),
	}
	job := o.call(owner, "POST", artPath+"/jobs", obj{"kind": "enrol", "invite": true, "rows": rows})
	want(t, job, "counts", `{"created":2,"mailed":1}`)
	token := o.ok(o.redeem(o.collect(calendar.Minute, 1)[0].code())).Get("token").Str
	o.ok(o.call(token, "GET", artPath+"/learners/ann", nil))
	wantStatus(t, token, ann, 403)

	want(t, o.call(owner, "POST", artPath+"/learners/ann/links", obj{"mail": true}), "mailed", "true")
	want(t, o.call(owner, "POST", artPath+"/learners/cy/links", obj{"mail": true}), "mailed", "false")
	o.collect(calendar.Minute, 1)

	mia := obj{"role": "mentor", "email": "mia@example.org"}
	want(t, o.call(owner, "PUT", artPath+"/staff/mia", mia), "mailed", "true")
	want(t, o.call(owner, "PUT", artPath+"/staff/mia", mia), "mailed", "false")
	code := o.collect(calendar.Second, 1)[0].code()
	o.ok(o.call(owner, "DELETE", artPath+"/staff/mia", nil))
	if redeemed := o.redeem(code); redeemed.status != 401 {
		t.Errorf("the invitation of a mentor who was removed gave %d %s", redeemed.status, redeemed.Raw)
	}
}

func TestAListOfCoursesHasTheNewestTitlesAndTheDrafts(t *testing.T) {
	t.Parallel()
	ann, owner := twoCourses(t)
	want(t, ann.all("/v1/courses?limit=1"), "#.id", `["art","fractions"]`)
	ann.publish(obj{"title": obj{"en": "Parts", "vi": "Phần"}})
	want(t, ann.admin("GET", "/v1/courses?locale=vi", nil), "items.1.title", `"Phần"`)
	want(t, ann.call(ann.token, "GET", "/v1/courses", nil), "items", `[{"id":"fractions","title":"Parts","archived":false}]`)

	started := ann.ok(ann.call(owner, "POST", "/v1/courses?draft=true", obj{"id": "botany", "title": "Botany"}))
	owner = started.Get("token").Str
	want(t, ann.call(owner, "GET", "/v1/courses", nil), "items.1.[title,unpublished]", `["Botany",true]`)
	want(t, ann.admin("GET", "/v1/courses", nil), "items.#", "3")
	want(t, ann.call(owner, "GET", "/v1/courses/"+started.Get("id").Str+"/staff", nil), "items.#.id", `["olga"]`)
}
