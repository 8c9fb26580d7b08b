package app_test

import (
	"maps"
	"testing"

	"stepwell/domain/calendar"
)

// putRow sends a roster's row for the learner.
func (l *learner) putRow(query string, profile, more obj) reply {
	row := obj{"learnerId": l.id, "profile": profile}
	maps.Copy(row, more)
	return l.call(adminToken, "PUT", l.path+query, row)
}

func listed(t *testing.T, profile, more obj) *learner {
	t.Helper()
	p := newPlatform(t, nil)
	p.publish(nil)
	l := &learner{platform: p, id: "1", path: coursePath + "/learners/1"}
	want(t, l.putRow("?dryRun=true", profile, more), "[created,token]", "[true]")
	created := l.putRow("", profile, more)
	want(t, created, "created", "true")
	l.token = created.Get("token").Str
	return l
}

func (l *learner) updateProfile(token string, data obj) {
	l.t.Helper()
	l.ok(l.call(token, "POST", l.path+"/events", obj{"type": "PROFILE_UPDATED", "data": data}))
}

func TestARowForSomeoneElseIsRefusedAndGetsNoToken(t *testing.T) {
	t.Parallel()
	ann, bo := obj{"name": "Ann", "email": "ann@example.org"}, obj{"name": "Bo", "email": "bo@example.org"}
	l := listed(t, ann, nil)
	l.updateProfile(l.token, bo)
	for _, profile := range []obj{bo, {"name": "Bo"}, {"name": "Ann", "email": "bo@example.org"}, {"name": "Bo", "email": "ann@example.org"}} {
		for _, query := range []string{"", "?dryRun=true"} {
			wantRefusal(t, l.putRow(query, profile, obj{"group": "B"}), 409, "another_person")
		}
	}
	want(t, l.putRow("", ann, nil), "changed", "[]")
	want(t, l.admin("POST", coursePath+"/learners", obj{"learnerId": "1", "profile": obj{"name": "Cy"}, "group": "C"}), "learnerId", `"1"`)
	want(t, l.get(""), "[profile.name,group]", `["Bo"]`)

	want(t, l.putRow("?rename=true", obj{"name": "Anne"}, nil), "changed", `["name"]`)
	wantRefusal(t, l.putRow("", ann, nil), 409, "another_person")
	l.updateProfile(l.mentor("mia"), obj{"name": "Anne Lee"})
	want(t, l.putRow("", obj{"name": "Anne"}, nil), "changed", "[]")
	want(t, l.putRow("", obj{"name": "anne lee"}, nil), "changed", `["name"]`)
	wantRefusal(t, l.putRow("", ann, obj{"learnerId": "2"}), 422, "invalid")
}

func TestARowAppliesOnlyTheCellsThatChanged(t *testing.T) {
	t.Parallel()
	first := obj{"name": "Ann", "locale": "en", "timeZone": "Europe/London", "interests": []string{"art", "cake"}}
	l := listed(t, first, obj{"group": "A"})
	l.updateProfile(l.token, obj{"locale": "ru", "timeZone": "Europe/Moscow", "interests": []string{"chess"}})
	l.updateProfile(l.mentor("mia"), obj{"group": "Extra"})
	revision := l.get("").Get("revision").Raw
	want(t, l.putRow("", first, obj{"group": "A"}), "changed", "[]")
	want(t, l.putRow("", obj{"name": "Ann", "interests": []string{"cake", "art"}}, obj{"group": ""}), "changed", "[]")

	first["timeZone"] = "Asia/Tokyo"
	want(t, l.putRow("?dryRun=true", first, obj{"group": "B"}), "changed", `["group","timeZone"]`)
	want(t, l.get(""), "revision", revision)
	want(t, l.putRow("", first, obj{"group": "B"}), "changed", `["group","timeZone"]`)
	want(t, l.get(""), "[group,profile.timeZone,profile.locale,profile.interests]", `["B","Asia/Tokyo","ru",["chess"]]`)
	l.pass(calendar.Minute)
	want(t, l.all(coursePath+"/learners?group=B"), "#", "1")

	l.updateProfile(l.mentor("mia"), obj{"group": "Extra"})
	want(t, l.putRow("", first, obj{"group": "B"}), "changed", "[]")
	want(t, l.putRow("", first, obj{"group": "A"}), "changed", `["group"]`)
	forged := obj{"type": "PROFILE_UPDATED", "fromRoster": true, "data": obj{"name": "Bo"}}
	wantRefusal(t, l.call(l.token, "POST", l.path+"/events", forged), 422, "invalid")
}

func TestAStartCanBeMended(t *testing.T) {
	t.Parallel()
	ann := obj{"name": "Ann"}
	in := func(days calendar.Duration) obj { return obj{"startsAt": monday.Add(days * calendar.Day)} }
	l := listed(t, ann, in(365))
	wantRefusal(t, l.call(l.token, "POST", l.path+"/events", obj{"type": "PROFILE_UPDATED", "data": in(0)}), 403, "forbidden")
	l.ok(l.putRow("", ann, in(-1)))
	want(t, l.get(""), "[status,currentTaskId]", `["active","start"]`)

	token := l.putRow("", ann, in(40)).Get("token").Str
	l.pass(39 * calendar.Day)
	want(t, l.call(token, "GET", l.path, nil), "status", `"not_started"`)
	want(t, l.list("messages"), `#(kind=="reminder")#|#`, "0")
	l.pass(2 * calendar.Day)
	want(t, l.get(""), "status", `"active"`)

	l.send("WITHDRAWN", "", nil)
	l.ok(l.putRow("", ann, in(50)))
	want(t, l.get(""), "status", `"withdrawn"`)
}
