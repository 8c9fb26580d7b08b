package app_test

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/encode"
	"stepwell/worker/effect"
)

// fakeSandbox stands in for the sandbox Worker. Like that, it may run only some of a call's jobs.
func fakeSandbox(r effect.Request) (effect.Response, error) {
	const jobsPerCall = 7
	jobs := gjson.ParseBytes(r.Body).Array()
	var results [][]obj
	for _, job := range jobs[:min(len(jobs), jobsPerCall)] {
		var runs []obj
		for _, test := range job.Get("tests").Array() {
			runs = append(runs, fakeRun(job, test))
		}
		results = append(results, runs)
	}
	return effect.Response{Status: http.StatusOK, Body: encode.JSON(results)}, nil
}

// fakeRun knows each program by its first word.
func fakeRun(job, test gjson.Result) obj {
	stdin := test.Get("stdin").Str
	n, _ := strconv.Atoi(stdin)
	prints := func(n int) obj { return obj{"outcome": "ok", "stdout": strconv.Itoa(n) + "\n"} }
	switch name, _, _ := strings.Cut(job.Get("code").Str, " "); name {
	case "double":
		return prints(2 * n)
	case "square":
		return prints(n * n)
	case "dice":
		return prints(int(job.Get("seed").Int() + job.Get("now").Int()))
	case "spy":
		// It is right for small numbers, and otherwise gives away all that it can reach.
		if n < 10 {
			return prints(2 * n)
		}
		seen := test.Raw
		return obj{"outcome": "error", "stdout": seen, "error": obj{"name": seen, "message": seen, "trace": seen, "line": n, "got": seen}}
	default:
		// This is what the operator's check expects.
		return prints(2)
	}
}
