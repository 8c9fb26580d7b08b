package app_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/draft"
	"stepwell/domain/encode"
)

const (
	draftPath = coursePath + "/draft"
	itemsPath = draftPath + "/items/"
)

// edited returns the body that sets some keys of an item, as it was read.
func edited(item reply, changes obj) obj {
	content := obj{}
	maps.Copy(content, item.Get("content").Value().(obj))
	maps.Copy(content, changes)
	return obj{"content": content, "revision": item.Get("revision").Str}
}

func (p *platform) item(key string) reply { p.t.Helper(); return p.admin("GET", itemsPath+key, nil) }

func (p *platform) editItem(key string, changes obj) reply {
	p.t.Helper()
	return p.admin("PUT", itemsPath+key, edited(p.item(key), changes))
}

func (p *platform) source() gjson.Result {
	p.t.Helper()
	file, _ := p.download(adminToken, coursePath+"/source")
	return gjson.Parse(file)
}

func truthQuestion(id string) obj {
	return obj{"id": id, "type": "boolean", "prompt": "Một nửa?", "indicators": []string{"add"}, "answer": true}
}

func TestAWrongKeyIsMendedInTheDraftAndTheClassRegraded(t *testing.T) {
	t.Parallel()
	l := start(t, nil, with("questions", "cmp1", obj{"answer": "c"}))
	l.quiz("start", rightStart)
	want(t, l.editItem("questions/cmp1", obj{"answer": "z"}), "[state,editedBy,published.answer]", `["changed","admin","c"]`)
	want(t, l.admin("GET", draftPath+"/review", nil), "errors.#.[kind,id,field]", `[["questions","cmp1","answer"]]`)
	refused := l.call(adminToken, "POST", draftPath+"/publish", nil)
	want(t, refused, "[status,errors.0.file,errors.0.path]", `[422,"questions/cmp1","answer"]`)

	l.editItem("questions/cmp1", obj{"answer": "a"})
	l.editItem("tasks/parts", obj{"body": "Cut a pie."})
	l.admin("DELETE", itemsPath+"questions/cmp6?revision="+l.item("questions/cmp6").Get("revision").Str, nil)
	l.restart()
	review := l.admin("GET", draftPath+"/review", nil)
	want(t, review, "changes.#.[id,state,fields]", `[["cmp1","changed",["answer"]],["parts","changed",["body"]],["cmp6","removed"]]`)
	want(t, review, "[errors,regrades]", `[[],[{"questionId":"cmp1"},{"questionId":"cmp6","credit":true}]]`)
	if strings.Contains(l.get("/tasks/parts").Raw+l.source().Raw, "Cut a pie") {
		t.Error("the draft shows before it is published")
	}

	path := draftPath + "/publish?revision=" + review.Get("revision").Str
	published := l.admin("POST", path, nil)
	want(t, l.admin("POST", path, nil), "version", "2")
	want(t, l.admin("GET", draftPath, nil), "[version,editedVersion,changes]", "[2,2,0]")
	want(t, l.admin("POST", coursePath+"/regrades", published.Get("regrades.0").Value()), "items.#.[from,to]", "[[0,1]]")
	want(t, l.source(), `[tasks.#(id=="parts").body,questions.#(id=="cmp6")#]`, `["Cut a pie.",[]]`)
	want(t, l.admin("PUT", coursePath+"?baseVersion=2", json.RawMessage(l.source().Raw)), "version", "2")
	l.wantRows(`SELECT count(*) FROM draft_items`, "[[0]]")
}

func TestTwoEditorsCannotOverwriteEachOther(t *testing.T) {
	t.Parallel()
	p := start(t, nil).platform
	seen := p.item("questions/cmp1")
	first := edited(seen, obj{"prompt": "First?"})
	saved := p.admin("PUT", itemsPath+"questions/cmp1", first)
	want(t, p.admin("PUT", itemsPath+"questions/cmp1", first), "revision", saved.Get("revision").Raw)
	stale := "?revision=" + seen.Get("revision").Str
	wantRefusal(t, p.call(adminToken, "PUT", itemsPath+"questions/cmp1", edited(seen, obj{"prompt": "Second?"})), 409, "stale_item")
	wantRefusal(t, p.call(adminToken, "DELETE", itemsPath+"questions/cmp1"+stale, nil), 409, "stale_item")
	wantRefusal(t, p.call(adminToken, "DELETE", itemsPath+"questions/cmp1/change"+stale, nil), 409, "stale_item")
	wantRefusal(t, p.call(adminToken, "PUT", itemsPath+"questions/cmp2", obj{"content": truthQuestion("cmp2")}), 409, "stale_item")

	reviewed := "?revision=" + p.admin("GET", draftPath, nil).Get("revision").Str
	p.editItem("questions/cmp2", obj{"prompt": "Unseen?"})
	wantRefusal(t, p.call(adminToken, "POST", draftPath+"/publish"+reviewed, nil), 409, "stale_draft")
	wantRefusal(t, p.call(adminToken, "DELETE", draftPath+reviewed, nil), 409, "stale_draft")

	// An edit that is saved while the draft is being published stays in the draft.
	p.beforeBatch = func() { p.editItem("questions/cmp1", obj{"prompt": "Late?"}) }
	p.admin("POST", draftPath+"/publish", nil)
	want(t, p.item("questions/cmp1"), "[content.prompt,published.prompt,conflict]", `["Late?","First?"]`)
	want(t, p.admin("DELETE", draftPath, nil), "[version,changes]", "[2,0]")
}

func TestAVersionFromElsewhereConflictsOnlyOnTheItemsThatItChanged(t *testing.T) {
	t.Parallel()
	p := start(t, nil).platform
	for _, id := range []string{"cmp1", "cmp2", "cmp3", "cmp4"} {
		p.editItem("questions/"+id, obj{"prompt": "Mine?"})
	}
	theirs := func(id, prompt string) func(obj) { return with("questions", id, obj{"prompt": prompt}) }
	p.publish(obj{"title": "Theirs"}, theirs("cmp1", "Theirs?"), theirs("cmp2", "Theirs?"), theirs("cmp3", "Mine?"))
	want(t, p.all(draftPath+"/items?changed=true"), "#.[id,conflict]", `[["cmp1",true],["cmp2",true],["cmp4"]]`)
	wantRefusal(t, p.call(adminToken, "POST", draftPath+"/publish", nil), 409, "draft_conflict")
	want(t, p.editItem("questions/cmp1", obj{"prompt": "Still mine?"}), "conflict", "true")

	kept := edited(p.item("questions/cmp1"), nil)
	kept["overrides"] = p.item("questions/cmp1").Get("publishedRevision").Str
	p.admin("PUT", itemsPath+"questions/cmp1", kept)
	p.admin("DELETE", itemsPath+"questions/cmp2/change?revision="+p.item("questions/cmp2").Get("revision").Str, nil)

	// A version that arrives at the last moment is not undone, and the draft is not lost.
	p.beforeBatch = func() {
		p.publish(obj{"title": "Later"}, theirs("cmp1", "Theirs?"), theirs("cmp2", "Theirs?"), theirs("cmp3", "Mine?"))
	}
	wantRefusal(t, p.call(adminToken, "POST", draftPath+"/publish", nil), 409, "stale_course_version")
	want(t, p.admin("POST", draftPath+"/publish", nil), "version", "4")
	want(t, p.source(), "[title,questions.0.prompt,questions.1.prompt,questions.3.prompt]", `["Later","Still mine?","Theirs?","Mine?"]`)
}

func TestAnUploadNamesTheVersionThatItWasMadeFrom(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	put := func(query string, ids ...string) reply {
		return p.call(adminToken, "PUT", coursePath+query, units(ids...))
	}
	wantRefusal(t, put("?baseVersion=1", "a"), 409, "stale_course_version")
	want(t, put("?baseVersion=0", "a"), "version", "1")
	wantRefusal(t, put("?baseVersion=0&dryRun=true", "a", "b"), 409, "stale_course_version")
	wantRefusal(t, put("?baseVersion=-1", "a", "b"), 422, "invalid")
	p.beforeBatch = func() { put("", "a", "c") }
	wantRefusal(t, put("?baseVersion=1", "a", "b"), 409, "stale_course_version")
	want(t, put("?baseVersion=2", "a", "b"), "version", "3")
	if got := p.serve(adminToken, "GET", coursePath+"/source", "").Header().Get("Stepwell-Version"); got != "3" {
		t.Errorf("the source is of version %q", got)
	}
}

func TestWhatAMachineDraftedWaitsForAPerson(t *testing.T) {
	t.Parallel()
	p := start(t, nil).platform
	propose := func(key string, body obj) reply {
		body["machineDrafted"] = true
		return p.admin("PUT", itemsPath+key, body)
	}
	p.editItem("questions/dec1", obj{"prompt": "By a person?"})
	hinted := propose("questions/dec1", edited(p.item("questions/dec1"), obj{"hints": []string{"By a machine."}}))
	want(t, hinted, "[machineDrafted,accepted.prompt,accepted.hints]", `[true,"By a person?"]`)
	propose("questions/new", obj{"content": truthQuestion("new")})
	rejected := propose("questions/bad", obj{"content": obj{"id": "bad"}})
	want(t, p.admin("GET", draftPath+"/review", nil), "[errors,changes.#.fields]", `[[],[["prompt"]]]`)

	p.admin("POST", draftPath+"/publish", nil)
	want(t, p.source(), `[questions.#,questions.#(id=="dec1").[prompt,hints]]`, `[23,["By a person?"]]`)
	want(t, p.admin("GET", draftPath, nil), "[changes,machineDrafted,conflicts]", "[0,3,0]")
	want(t, p.admin("DELETE", itemsPath+"questions/bad/change?revision="+rejected.Get("revision").Str, nil), "state", `"absent"`)
	p.editItem("questions/dec1", nil)
	p.editItem("questions/new", nil)
	p.admin("POST", draftPath+"/publish", nil)
	want(t, p.source(), `[questions.23.id,questions.#(id=="dec1").hints]`, `["new",["By a machine."]]`)
}

func TestItemsAreListedFoundAndPutInOrder(t *testing.T) {
	t.Parallel()
	p := start(t, nil).platform
	p.admin("PUT", itemsPath+"questions/a%2Fb", obj{"content": truthQuestion("a/b")})
	p.admin("PUT", itemsPath+"settings/credit", obj{"content": "By us."})
	order := obj{"content": []string{"comparing", "start"}, "revision": p.item("order/tasks").Get("revision").Str}
	p.admin("PUT", itemsPath+"order/tasks", order)
	for query, ids := range map[string]string{
		"q=NUA+mot":                     `["a/b"]`,
		"q=1/3+larger":                  `["cmp1"]`,
		"q=prompt":                      `[]`,
		"kind=tasks&type=quiz&limit=2":  `["comparing","start","adding","decimals","explain"]`,
		"indicator=decimal&kind=goals":  `["basics"]`,
		"indicator=decimal&type=number": `["dec1","dec2","dec3","dec4"]`,
		"changed=true":                  `["credit","a/b","tasks"]`,
	} {
		want(t, p.all(draftPath+"/items?"+query), "#.id", ids)
	}
	want(t, p.admin("GET", draftPath+"/items?kind=questions&limit=1", nil), "[total,items.0.title]", `[24,"Which is larger, 1/3 or 1/5?"]`)

	// A quiz does not keep the skill of a question that is taken out of it.
	p.editItem("tasks/start", obj{"questions": []string{"cmp1"}})
	p.admin("POST", draftPath+"/publish", nil)
	want(t, p.source(), "[credit,tasks.0.id,tasks.2.id]", `["By us.","comparing","parts"]`)
	want(t, p.admin("GET", coursePath+"/learners/ann/tasks/comparing", nil), "indicators", `["compare"]`)
	want(t, p.enrol("bo").get("/tasks/start"), "indicators", `["compare"]`)
}

func TestAnUnsavedItemIsCheckedAndShownAsALearnerWouldSeeIt(t *testing.T) {
	t.Parallel()
	p := start(t, nil).platform
	show := func(kind string, content, answer any) reply {
		return p.admin("POST", draftPath+"/views", obj{"kind": kind, "content": content, "answer": answer, "locale": "vi"})
	}
	q := obj{
		"id": "sum", "type": "number", "indicators": []string{"new"}, "answer": "a + 1", "feedback": "Count on.",
		"prompt": obj{"en": "{{a}} + 1?", "vi": "{{a}} cộng 1?"}, "variables": obj{"a": obj{"values": []int{4}}},
		"hints": []string{"One more."},
	}
	want(t, show("questions", q, nil), "[errors.#.[id,field,code],question]", `[[["sum","indicators[0]","unknown_id"]]]`)
	skill := obj{"id": "more", "title": "More", "indicators": []obj{{"id": "new", "title": "New"}}}
	p.admin("PUT", itemsPath+"competencies/more", obj{"content": skill})
	want(t, show("questions", q, "6"), "[errors,question.prompt,question.hints.shown,mark]",
		`[[],"4 cộng 1?",["One more."],{"score":0,"feedback":["Count on."]}]`)
	want(t, show("questions", q, "5"), "mark.score", "1")
	q["difficulty"] = 3
	want(t, show("questions", q, nil), "errors.#.field", `["difficulty"]`)

	quiz := obj{"id": "q", "type": "quiz", "title": "Q", "questions": []string{"cmp1", "cmp9"}}
	want(t, show("tasks", quiz, nil), "errors.#.field", `["questions[1]"]`)
	want(t, show("tasks", obj{"id": "q", "type": "quiz", "title": "Q", "from": []string{"add"}}, nil), "[errors,task.title]", `[[],"Q"]`)
}

func TestADraftRefusesWhatItCannotHold(t *testing.T) {
	t.Parallel()
	p := start(t, nil).platform
	unfit := obj{"lessons/a": obj{"id": "a"}, "settings/id": "x", "tasks/a": obj{"id": "b"}, "order/tasks": 1}
	for key, content := range unfit {
		wantRefusal(t, p.call(adminToken, "PUT", itemsPath+key, obj{"content": content}), 422, "invalid")
	}
	long := obj{"content": obj{"id": "a", "body": strings.Repeat("x", draft.ItemBytesMax)}}
	wantRefusal(t, p.call(adminToken, "PUT", itemsPath+"tasks/a", long), 413, "too_large")

	p.d1(`INSERT INTO draft_items VALUES ('fractions', 'tasks', 'big', 1, '', 's', 4194300, 'bo', 1, '{"id":"big"}', '')`)
	wantRefusal(t, p.call(adminToken, "PUT", itemsPath+"questions/a", obj{"content": truthQuestion("a")}), 413, "draft_full")
	wantRefusal(t, p.call(adminToken, "POST", draftPath+"/imports", obj{"questions": []obj{truthQuestion("a")}}), 413, "draft_full")
	p.editItem("tasks/big", obj{"title": "Smaller"})
	bank := obj{"questions": []obj{truthQuestion("a")}, "tasks": []obj{{"id": "big"}}}
	wantRefusal(t, p.call(adminToken, "POST", draftPath+"/imports", bank), 409, "stale_item")
	want(t, p.admin("GET", draftPath, nil), "changes", "1")
}

func TestAnEditStoresAboutItsOwnWorthAndIsBackedUp(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.publish(nil, func(course obj) {
		for i := range 600 {
			q := truthQuestion(fmt.Sprint("q", i))
			q["prompt"] = strings.Repeat(fmt.Sprint("Is ", i, " so? "), 150)
			course["questions"] = append(course["questions"].([]any), q)
		}
	})
	stored := func() int64 {
		const sum = `SELECT (SELECT sum(length(content)) FROM course_parts) + (SELECT sum(length(parts)) FROM course_manifests)`
		return gjson.Get(p.d1(sum), "0.0").Int()
	}
	whole := stored()
	p.editItem("questions/q300", obj{"prompt": "Shorter?"})
	p.admin("POST", draftPath+"/publish", nil)
	if added := stored() - whole; added > whole/15 {
		t.Errorf("one question added %d bytes to %d", added, whole)
	}

	p.editItem("questions/q7", obj{"prompt": "Unpublished?"})
	twin := p.moved()
	wantSameReports(t, p, twin, coursePath+"/source", draftPath, itemsPath+"questions/q7")
	want(t, twin.admin("POST", draftPath+"/publish", nil), "version", "3")
}

func TestAnOwnerStartsACourseThatIsNobodyElses(t *testing.T) {
	t.Parallel()
	p := start(t, nil).platform
	owner := p.issue("owner", "olga", "art")
	wantRefusal(t, p.call(p.issue("mentor", "max", "fractions"), "POST", "/v1/courses", units("a")), 403, "forbidden")
	for _, route := range []string{"GET /source", "GET /draft", "GET /draft/items", "POST /draft/publish", "POST /draft/previews"} {
		method, path, _ := strings.Cut(route, " ")
		wantRefusal(t, p.call(owner, method, coursePath+path, nil), 403, "forbidden")
		wantRefusal(t, p.call(p.issue("mentor", "max", "fractions"), method, coursePath+path, nil), 403, "forbidden")
	}

	first := p.ok(p.call(owner, "POST", "/v1/courses", units("a")))
	token, path := first.Get("token").Str, "/v1/courses/"+first.Get("id").Str
	want(t, p.call(token, "GET", path+"/source", nil), "[id,title]", fmt.Sprintf(`[%s,"Units"]`, first.Get("id").Raw))
	wantRefusal(t, p.call(token, "GET", coursePath+"/source", nil), 403, "forbidden")
	want(t, p.source(), "title", `"Fractions"`)

	yaml := "id: 7\ntitle: 1984\nlanguage: en\ncompetencies: " + string(encode.JSON(units("a")["competencies"])) +
		"\ngoals: [{id: 1, title: G, targets: {a: 1}}]\n"
	second := gjson.Parse(p.serve(owner, "POST", "/v1/courses?draft=true", yaml).Body.String())
	token, path = second.Get("token").Str, "/v1/courses/"+second.Get("id").Str
	wantRefusal(t, p.call(token, "GET", path, nil), 404, "course_not_found")
	want(t, p.ok(p.call(token, "POST", path+"/draft/publish", nil)), "version", "1")
	want(t, p.call(token, "GET", path, nil), "[title,goals.0.id]", `["1984","1"]`)
}
