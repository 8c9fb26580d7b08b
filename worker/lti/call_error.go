package lti

import (
	"errors"
	"fmt"
	"net/http"
	"strings"

	"stepwell/domain/wording"
	"stepwell/worker/effect"
)

// callError says why a platform did not do what was asked. It is safe to show staff.
type callError struct {
	// service is what was called, such as "the token service".
	service string
	// response has no status if none came.
	response effect.Response
	// problem is set unless the response says it all.
	problem string
}

func (e *callError) Error() string {
	const quotedRunesMax = 300
	if e.problem != "" {
		return e.service + " " + e.problem
	}
	reason := fmt.Sprintf("%s answered HTTP %d", e.service, e.response.Status)
	body := string(e.response.Body[:min(len(e.response.Body), 4*quotedRunesMax)])
	// An error page would tell nothing in its first lines.
	if words := oneLine(body); words != "" && !strings.HasPrefix(words, "<") {
		reason += ": " + wording.Shorten(words, quotedRunesMax)
	}
	return reason
}

const noAnswer = "did not answer"

// isOutage reports whether the platform said "not now", or said nothing.
func (e *callError) isOutage() bool { return e.problem == noAnswer || e.response.Passing() }

// asCallError returns nil unless an error is the platform's doing.
func asCallError(err error) *callError {
	failure, _ := errors.AsType[*callError](err)
	return failure
}

// isStaleScore reports whether the platform has this score or a later one. Moodle says so with a 409, and the others in the words of a 400.
func (e *callError) isStaleScore() bool {
	words := strings.ToLower(string(e.response.Body))
	blamesForm := strings.Contains(words, "not a valid") || strings.Contains(words, "format")
	blamesOrder := strings.Contains(words, "timestamp") && !blamesForm
	status := e.response.Status
	return e.service == gradebookService && (status == http.StatusConflict || status == http.StatusBadRequest && blamesOrder)
}

// mayPass reports whether another try could succeed. A platform that does not take our word may have yet to fetch a new key.
func (e *callError) mayPass() bool {
	return e.isOutage() || e.service == tokenService || e.response.Status == http.StatusUnauthorized
}
