package program

import (
	"stepwell/domain/calendar"
	"stepwell/domain/fault"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// A learner may make trialBurst trial runs at once, and then one in each trialPace. Nobody who reads the results is faster.
const (
	trialBurst = 40
	trialPace  = calendar.Second
)

// adviceRunesMax bounds what the learner's state keeps of a trial run.
const adviceRunesMax = 1500

// Trials is what is remembered of a learner's trial runs.
type Trials struct {
	// PaidUntil moves on by trialPace with each run, and may be only so far ahead of the clock.
	PaidUntil calendar.Time `json:"paidUntil,omitempty"`
	Last      LastTrial     `json:"last,omitzero"`
}

// LastTrial is what support may tell a learner of the last run that ended.
type LastTrial struct {
	At     calendar.Time `json:"at"`
	TaskID string        `json:"taskId,omitempty"`
	// Advice is "" if nothing went wrong.
	Advice string `json:"advice,omitempty"`
}

// Admit notes a run, or refuses it if the learner has made too many.
func (t *Trials) Admit(now calendar.Time) error {
	until := max(t.PaidUntil, now).Add(trialPace)
	if until.Since(now) > trialBurst*trialPace {
		refusal := fault.New(fault.TooFast, "rate_limited", "a learner may make %d trial runs at once, and then one a second", trialBurst)
		refusal.RetryAfter = int(trialPace / calendar.Second)
		return refusal
	}
	t.PaidUntil = until
	return nil
}

// End notes what came of a run, and returns the learner's reply.
func (t *Trials) End(ran *record.Ran, taskID string, now calendar.Time, voice wording.Voice) Reply {
	reply := Reply{
		Stdout:  ran.Alone.Stdout,
		Outcome: ran.Alone.Outcome,
		Tests:   ForLearner(ran),
		Advice:  sentences(Explain(ran, voice), authorsWords(ran, voice)),
	}
	if !ran.Alone.Passed() {
		reply.Error = new(errorText(*ran.Alone, voice))
		reply.Line = show(*ran.Alone).Line
	}
	t.Last = LastTrial{At: now, TaskID: taskID, Advice: wording.Shorten(reply.Advice, adviceRunesMax)}
	return reply
}

// authorsWords returns the author's feedback on the first failing test, if that test is what Explain speaks of.
func authorsWords(ran *record.Ran, voice wording.Voice) string {
	if speaksOfAlone(ran) {
		return ""
	}
	return voice.Read(ran.Feedback)
}

// errorText names a limit in plain words, since the language may have printed nothing, or a thousand frames.
func errorText(t record.TestResult, voice wording.Voice) string {
	if t.Error != nil && !t.Outcome.IsLimit() {
		return t.Error.Trace
	}
	return sayOutcome(t.Outcome, voice)
}

// Reply is the answer to a trial run. All but Tests and Advice is of the program by itself.
type Reply struct {
	Stdout  string            `json:"stdout"`
	Error   *string           `json:"error"`
	Line    int               `json:"line,omitempty"`
	Outcome record.RunOutcome `json:"outcome"`
	Tests   []ShownResult     `json:"tests"`
	Advice  string            `json:"advice,omitempty"`
}
