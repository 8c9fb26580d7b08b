// Package runner has the sandbox Worker run programs. worker/sandbox/job.ts is the other side.
package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/encode"
	"stepwell/domain/program"
	"stepwell/domain/record"
	"stepwell/worker/effect"
)

// Longest is how long one call may take. That is about twice the slowest job that the sandbox's fuel allows.
const Longest = 20 * calendar.Second

// Limits on one call, which are the sandbox's own.
const (
	jobsMax       = 50
	jobsBytesMax  = 1 << 20
	replyBytesMax = 8 << 20
)

// Runner calls the sandbox.
type Runner struct {
	// Sandbox makes a request through the service binding, whatever its URL.
	Sandbox effect.Fetch
}

// job has nothing of what a program should print.
type job struct {
	Language  course.Language `json:"language"`
	Code      string          `json:"code"`
	Reference string          `json:"reference,omitempty"`
	Tests     []program.Case  `json:"tests"`
	Seed      uint32          `json:"seed"`
	Now       int64           `json:"now"`
}

// Run is the effect that runs one program.
func (r Runner) Run(ctx context.Context, try effect.Try) (effect.Outcome, error) {
	ran, err := r.RunOne(ctx, *try.Run)
	if unusable, isFinal := errors.AsType[effect.UnusableError](err); isFinal {
		return effect.Failed(unusable.Error()), nil
	}
	return effect.Outcome{Result: record.Result{Ran: ran}}, err
}

// RunOne runs one program. The error is an *effect.PassingError or an effect.UnusableError.
func (r Runner) RunOne(ctx context.Context, run record.Run) (*record.Ran, error) {
	results, err := r.RunSome(ctx, []record.Run{run})
	if err != nil {
		return nil, err
	}
	return &results[0], nil
}

// RunAll is RunOne for any number of programs.
func (r Runner) RunAll(ctx context.Context, runs []record.Run) ([]record.Ran, error) {
	var all []record.Ran
	for len(all) < len(runs) {
		some, err := r.RunSome(ctx, runs[len(all):])
		if err != nil {
			return nil, err
		}
		all = append(all, some...)
	}
	return all, nil
}

// RunSome runs the first of some programs, and as many after it as the sandbox will in one call.
// Cloudflare lets a request call other Workers only 32 times, so a call for each would not do.
func (r Runner) RunSome(ctx context.Context, runs []record.Run) ([]record.Ran, error) {
	seen, err := r.call(ctx, jobsOf(runs))
	if err != nil {
		return nil, err
	}
	if len(seen) == 0 || len(seen) > len(runs) {
		return nil, errUnreadable
	}
	results := make([]record.Ran, len(seen))
	for i := range seen {
		if len(seen[i]) != len(program.Cases(runs[i])) {
			return nil, errUnreadable
		}
		results[i] = program.Compare(runs[i], seen[i])
	}
	return results, nil
}

// jobsOf returns the first run as a job, and as many more as fit one call.
func jobsOf(runs []record.Run) []json.RawMessage {
	var jobs []json.RawMessage
	room := jobsBytesMax - len("[]")
	for _, run := range runs[:min(len(runs), jobsMax)] {
		written := encode.JSON(job{
			Language:  run.Suite.Language,
			Code:      run.Program,
			Reference: run.Suite.Reference,
			Tests:     program.Cases(run),
			Seed:      run.Seed,
			Now:       int64(run.At),
		})
		room -= len(written) + len(",")
		if room < 0 && len(jobs) > 0 {
			break
		}
		jobs = append(jobs, written)
	}
	return jobs
}

const errUnreadable = effect.UnusableError("the sandbox's answer could not be read")

// call returns what the sandbox saw of each test, for each job that it ran.
func (r Runner) call(ctx context.Context, jobs []json.RawMessage) ([][]program.Seen, error) {
	response, err := r.Sandbox(ctx, effect.Request{
		Method:   http.MethodPost,
		URL:      "https://sandbox.invalid/",
		Body:     encode.JSON(jobs),
		Timeout:  Longest,
		BytesMax: replyBytesMax,
	})
	status := fmt.Sprintf("the sandbox answered HTTP %d", response.Status)
	switch {
	case err != nil:
		return nil, &effect.PassingError{Reason: "the sandbox did not answer"}
	case response.Passing():
		return nil, &effect.PassingError{Reason: status}
	case !response.OK():
		return nil, effect.UnusableError(status)
	}
	var seen [][]program.Seen
	if json.Unmarshal(response.Body, &seen) != nil {
		return nil, errUnreadable
	}
	return seen, nil
}

// Probe is the operator's check that the sandbox runs both languages.
func (r Runner) Probe(ctx context.Context) effect.Finding {
	const sum = "2"
	tests := []course.Test{{Stdout: new(sum)}}
	results, err := r.RunAll(ctx, []record.Run{
		{Program: "print(1 + 1)", Suite: course.Suite{Language: course.Python, Tests: tests}},
		{Program: "console.log(1 + 1)", Suite: course.Suite{Language: course.JavaScript, Tests: tests}},
	})
	if err != nil {
		return effect.Broken.Because("%v, so programs go to a mentor; make deploy uploads it", err)
	}
	if !program.Passes(&results[0]) || !program.Passes(&results[1]) {
		return effect.Broken.Because("the sandbox fails a right program")
	}
	return effect.Sound.Because("it runs Python and JavaScript")
}
