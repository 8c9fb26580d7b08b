package app_test

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"stepwell/domain/calendar"
	"stepwell/domain/media"
)

const filesPath = coursePath + "/files/"

// noise returns bytes that are no text, and that differ with their number.
func noise(bytes int) string {
	content := make([]byte, bytes)
	_, _ = rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, bytes))).Read(content) // It cannot fail.
	return string(content)
}

func (p *platform) putFile(token, name, content string) reply {
	recorder := p.serve(token, "PUT", filesPath+name, content)
	return reply{gjson.Parse(recorder.Body.String()), recorder.Code}
}

func TestAFileComesBackAsItWasSent(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil) // The course is not published yet.
	// Each takes the place of the one before, which may have more chunks or fewer.
	for _, bytes := range []int{1, media.BytesMax, 180_001, 180_000, 360_000} {
		content := noise(bytes)
		stored := p.ok(p.putFile(adminToken, "n%C6%B0%E1%BB%9Bc%201.PNG", content))
		want(t, stored, "[name,bytes,sha256]", fmt.Sprintf(`["nước 1.PNG",%d,"%x"]`, bytes, sha256.Sum256([]byte(content))))
		want(t, p.all(coursePath+"/files"), "@this", "["+stored.Raw+"]")
		if got, _ := p.download(adminToken, filesPath+"n%C6%B0%E1%BB%9Bc%201.PNG"); got != content {
			t.Errorf("%d bytes came back as %d others", bytes, len(got))
		}
	}
	for range 2 {
		p.admin("DELETE", filesPath+"n%C6%B0%E1%BB%9Bc%201.PNG", nil)
	}
	wantRefusal(t, p.call(adminToken, "GET", filesPath+"n%C6%B0%E1%BB%9Bc%201.PNG", nil), 404, "file_not_found")
	if left := p.d1(`SELECT files, bytes, (SELECT count(*) FROM file_chunks) FROM file_totals`); left != "[[0 0 0]]" {
		t.Errorf("D1 is left with %s", left)
	}
}

func TestAFileThatTheDraftUsesIsNotRemoved(t *testing.T) {
	t.Parallel()
	const name = "n%C6%B0%E1%BB%9Bc%201.png"
	p := newPlatform(t, nil)
	p.publish(nil)
	p.ok(p.putFile(adminToken, name, "content"))
	for _, address := range []string{"<files/nước 1.png>", "files/nước%201.png", "files/" + name} {
		p.editItem("tasks/parts", obj{"body": "![Water](" + address + ")"})
		wantRefusal(t, p.call(adminToken, "DELETE", filesPath+name, nil), 409, "file_in_draft")
	}
	p.editItem("tasks/parts", obj{"body": "![A cake](files/cake.png)"})
	p.admin("DELETE", filesPath+name, nil)
	want(t, p.all(coursePath+"/files"), "#", "0")
}

func TestPartsOfTwoContentsAreNeverJoined(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	p.ok(p.putFile(adminToken, "a.pdf", noise(200_000)))
	rest := p.serve(adminToken, "GET", filesPath+"a.pdf", "").Header().Get("Stepwell-Rest")
	p.ok(p.putFile(adminToken, "a.pdf", noise(200_001)))
	wantRefusal(t, p.call(adminToken, "GET", filesPath+"a.pdf"+rest, nil), 409, "file_changed")
}

func TestAFileIsRefusedForItsNameOrItsSize(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	for _, name := range []string{"page.html", "a.png.js", "png", ".png", "..%2Fa.png", "a%5Cb.png", "a%0A.png", "%FF.png"} {
		wantRefusal(t, p.putFile(adminToken, name, "content"), 422, "invalid")
	}
	wantRefusal(t, p.putFile(adminToken, "a.png", ""), 422, "invalid")
	wantRefusal(t, p.putFile(adminToken, "a.png", noise(media.BytesMax+1)), 413, "too_large")

	p.ok(p.putFile(adminToken, "a.png", "12"))
	for _, full := range [][2]int{{media.CourseFilesMax, 2}, {1, media.CourseBytesMax}} {
		p.d1(fmt.Sprintf(`UPDATE file_totals SET files = %d, bytes = %d`, full[0], full[1]))
		wantRefusal(t, p.putFile(adminToken, "b.png", "1"), 413, "files_full")
		p.ok(p.putFile(adminToken, "a.png", "34"))
	}
}

func TestAFileCanBeCachedAndCannotRun(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	get := func(tag string) *httptest.ResponseRecorder {
		request := httptest.NewRequest(http.MethodGet, filesPath+"a.svg", nil)
		request.Header.Set("Authorization", "Bearer "+l.token)
		request.Header.Set("If-None-Match", tag)
		recorder := httptest.NewRecorder()
		l.app.Handler.ServeHTTP(recorder, request)
		return recorder
	}
	l.ok(l.putFile(adminToken, "a.svg", "<html><script>alert(1)</script>"))
	header := get("").Header()
	for name, start := range map[string]string{
		"Content-Type":            "image/svg+xml",
		"X-Content-Type-Options":  "nosniff",
		"Content-Security-Policy": "sandbox; default-src 'none';",
		"Cache-Control":           "private, no-cache",
	} {
		if !strings.HasPrefix(header.Get(name), start) {
			t.Errorf("%s is %q", name, header.Get(name))
		}
	}
	tag := header.Get("ETag")
	for _, held := range []string{tag, `"other", W/` + tag} {
		if again := get(held); again.Code != http.StatusNotModified || again.Body.Len() > 0 {
			t.Errorf("with %s the reply is %d %s", held, again.Code, again.Body)
		}
	}
	l.ok(l.putFile(adminToken, "a.svg", "<svg/>"))
	if changed := get(tag); changed.Code != http.StatusOK || changed.Body.String() != "<svg/>" {
		t.Errorf("a changed file gives %d %s", changed.Code, changed.Body)
	}
}

func TestOnlyThoseInACourseReadItsFiles(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.ok(l.putFile(adminToken, "a.png", "content"))
	read := func(token string) reply { return l.call(token, "GET", filesPath+"a.png", nil) }
	mentor := l.issue("mentor", "mia", "fractions")
	for _, token := range []string{l.token, mentor} {
		l.ok(read(token))
		wantRefusal(t, l.putFile(token, "a.png", "theirs"), 403, "forbidden")
		wantRefusal(t, l.call(token, "DELETE", filesPath+"a.png", nil), 403, "forbidden")
		wantRefusal(t, l.call(token, "GET", coursePath+"/files", nil), 403, "forbidden")
		wantRefusal(t, l.call(token, "GET", "/v1/courses/art/files/a.png", nil), 403, "forbidden")
	}
	wantRefusal(t, read("nonsense"), 401, "token_invalid")

	revoked, signedOut, erased := l.enrol("bo"), l.enrol("cy"), l.enrol("di")
	l.pass(calendar.Second)
	l.admin("POST", "/v1/tokens/revocations", obj{"role": "learner", "subject": "bo"})
	l.signOut(signedOut.token)
	l.admin("DELETE", "/v1/learners/di", nil)
	for _, gone := range []*learner{revoked, signedOut, erased} {
		if status := read(gone.token).status; status != 401 && status != 403 {
			t.Errorf("%s gets %d", gone.id, status)
		}
	}
}

func TestPicturesHaveARateLimitOfTheirOwn(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, map[string]string{"RATE_LIMIT_PER_MINUTE": "5"})
	p.publish(nil)
	l := p.enrol("ann")
	p.ok(p.putFile(adminToken, "a.png", "content"))
	for range 60 {
		p.ok(p.call(l.token, "GET", filesPath+"a.png", nil))
	}
	p.ok(p.call(l.token, "GET", l.path, nil))

	p.d1Down = true // This makes the flood quick. A request counts whatever comes of it.
	for range 3000 - 60 {
		p.serve(l.token, "GET", filesPath+"a.png", "")
	}
	wantRefusal(t, p.call(l.token, "GET", filesPath+"a.png", nil), 429, "rate_limited")
}

func TestFilesMoveWithTheSchool(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	for i, bytes := range []int{10, 700_000, 20, 30, 40, 50} {
		l.ok(l.putFile(adminToken, fmt.Sprint(i, ".mp3"), noise(bytes)))
	}
	twin := l.moved()
	wantSameReports(t, l.platform, twin, coursePath+"/files", filesPath+"1.mp3", filesPath+"5.mp3")
	if totals := twin.d1(`SELECT * FROM file_totals`); totals != "[[fractions 6 700150]]" {
		t.Errorf("the totals are %s", totals)
	}
}

func TestADryRunPublishesNothing(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, nil)
	var content obj
	p.publish(nil, func(course obj) { content = course })
	content["title"] = "Another title"
	want(t, p.admin("PUT", coursePath+"?dryRun=true", content), "version", "")
	want(t, p.admin("PUT", coursePath, content), "version", "2")
}

func TestWorkThatLacksItsServiceIsNamedAndGoesToAMentor(t *testing.T) {
	t.Parallel()
	p := newPlatform(t, map[string]string{"SERVICES": `{"linter": {"url": "https://linter.example.org"}}`})
	judgedBy := func(service string) obj {
		return obj{
			"id": service, "type": "project", "title": "Essay", "deliverables": []obj{{"id": "text", "type": "text"}},
			"rubric": []obj{
				{
					"id":        "c",
					"text":      "Sound",
					"indicator": "add",
					"check":     obj{"type": "service", "deliverable": "text", "service": service},
				},
			},
		}
	}
	var content obj
	p.publish(nil, func(course obj) {
		course["tasks"] = append([]any{judgedBy("linter"), judgedBy("runner")}, course["tasks"].([]any)...)
		content = course
	})
	unserved := p.admin("PUT", coursePath, content).Get("unserved")
	want(t, unserved, "#", "2")
	want(t, unserved, `#(message%"no LLM is set up*").code`, `"no_service"`)
	want(t, unserved, `#(message%"*runner*goes to a mentor").path`, `"tasks[1].rubric[0]"`)

	l := p.enrol("ann")
	l.send("TASK_SUBMITTED", "runner", obj{"deliverables": obj{"text": "My essay."}})
	p.pass(calendar.Minute)
	want(t, p.all(coursePath+"/tickets"), `#(summary%"*no service*runner*").kind`, `"grading"`)
	want(t, l.list("evaluations"), "0.status", `"pending"`)
}
