package app_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestALearnerSeesHowAnExpressionIsRead(t *testing.T) {
	l := start(t, nil)
	coursePath, _, _ := strings.Cut(l.path, "/learners/")
	read := func(token string, body obj) reply { return l.call(token, "POST", coursePath+"/readings", body) }

	want(t, l.ok(read(l.token, obj{"text": "1/2x"})), "latex", `"\\frac{1}{2} x"`)
	want(t, l.ok(read(l.token, obj{"text": "2,5", "locale": "vi"})), "latex", `"2{,}5"`)

	refused := read(l.token, obj{"text": "2(x+1", "locale": "ru"})
	wantRefusal(t, refused, http.StatusUnprocessableEntity, "invalid")
	want(t, refused, "errors.0.code", `"not_an_expression"`)
	want(t, refused, "errors.0.message", `"У «(» нет пары. Проверьте скобки."`)

	want(t, read(l.token, obj{"text": " "}), "errors.0.code", `"required"`)
	want(t, read(l.token, obj{"text": strings.Repeat("1", 1001)}), "errors.0.code", `"too_long"`)
	wantRefusal(t, read("nonsense", obj{"text": "x"}), http.StatusUnauthorized, "token_invalid")
}
