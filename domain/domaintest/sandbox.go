package domaintest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"stepwell/domain"
	"stepwell/domain/course"
	"stepwell/domain/program"
	"stepwell/domain/record"
)

// A story's programs are only names. The story says what the sandbox sees each do, and the rules do the rest.

// programDoes says what a program does in each test that the line names, in "all" the others, or "alone".
// It passes wherever nothing is said.
func programDoes(s *Story, l *line) error {
	s.programs = record.Writable(s.programs)
	s.programs[l.word()] = l.allOptions()
	return nil
}

func (s *Story) execute(run record.Run) *record.Ran {
	var seen []program.Seen
	for _, each := range program.Cases(run) {
		test := course.Test{ID: "alone"}
		isIt := func(t course.Test) bool { return t.Code == each.Code && t.Stdin == each.Stdin }
		if i := slices.IndexFunc(run.Suite.Tests, isIt); i >= 0 {
			test = run.Suite.Tests[i]
		}
		if len(seen) > 0 && (seen[len(seen)-1].Outcome.IsLimit() || seen[len(seen)-1].Outcome == record.NotRun) {
			seen = append(seen, program.Seen{Outcome: record.NotRun})
		} else {
			seen = append(seen, behave(s.programs[run.Program], test))
		}
	}
	return new(program.Compare(run, seen))
}

// behave reads "prints TEXT", "gives VALUE", "raises LINE NAME: MESSAGE" or "reaches LIMIT".
func behave(script []option, test course.Test) program.Seen {
	told := map[string]string{}
	for _, o := range script {
		told[o.name] = o.value
	}
	switch verb, rest, _ := strings.Cut(cmp.Or(told[test.ID], told["all"]), " "); verb {
	case "prints":
		return program.Seen{Outcome: record.RanWell, Stdout: rest}
	case "reaches":
		return program.Seen{Outcome: record.RunOutcome(rest)}
	case "gives":
		call, expected, _ := strings.Cut(strings.TrimPrefix(test.Code, "assert "), " == ")
		failed := program.Raised{
			ProgramError: record.ProgramError{Name: "AssertionError"},
			Expression:   call,
			Expected:     &expected,
			Got:          &rest,
		}
		return program.Seen{Outcome: record.Raised, Error: &failed}
	case "raises":
		number, trace, _ := strings.Cut(rest, " ")
		raised := record.ProgramError{Trace: trace}
		raised.Line, _ = strconv.Atoi(number)
		raised.Name, raised.Message, _ = strings.Cut(trace, ": ")
		return program.Seen{Outcome: record.Raised, Error: &program.Raised{ProgramError: raised}}
	default:
		return program.Seen{Outcome: record.RanWell, Stdout: *cmp.Or(test.Stdout, new(""))}
	}
}

func isRun(e record.Effect) bool { return e.Run != nil }

// runTrial makes a trial run, once or as many times as the line says, and prints the last reply.
func runTrial(s *Story, l *line) error {
	data := object{"skipTests": l.flag("skipping-tests"), "questionId": l.option("question"), "criterionId": l.option("criterion")}
	request := object{"type": "RUN_REQUESTED", "taskId": l.option("task"), "data": data}
	times := int(l.number("times", 1))
	data["code"] = l.word()
	var reply program.Reply
	for range times {
		request["id"] = nil
		if err := s.send(asLearner, request); err != nil {
			return err
		}
		effect := s.learner.Effects[len(s.learner.Effects)-1]
		out, err := s.learner.Apply(domain.Input{Result: &record.Result{Effect: effect.Stub(), Ran: s.execute(*effect.Run)}})
		if err != nil {
			return err
		}
		reply, _ = out.Answer.Reply.(program.Reply)
	}
	outcomes := []string{"alone " + string(reply.Outcome)}
	for _, test := range reply.Tests {
		outcomes = append(outcomes, test.ID+" "+string(test.Outcome))
	}
	s.print("Run: %s\n%s", strings.Join(outcomes, ", "), reply.Advice)
	return nil
}

// sandboxRuns runs every program that waits to be marked.
func sandboxRuns(s *Story, _ *line) error {
	if _, err := s.findEffect("the sandbox", isRun); err != nil {
		return err
	}
	for _, effect := range slices.Clone(s.learner.Effects) {
		if !isRun(effect) {
			continue
		}
		if err := s.finish(record.Result{Effect: effect.Stub(), Ran: s.execute(*effect.Run)}); err != nil {
			return err
		}
	}
	return nil
}

// sandboxStaysDown lets the oldest run go unanswered for as long as the agent is willing to wait.
func sandboxStaysDown(s *Story, _ *line) error {
	effect, err := s.findEffect("the sandbox", isRun)
	if err != nil {
		return err
	}
	if err := s.passTime(effect.Patience); err != nil {
		return err
	}
	return s.finish(record.Result{Effect: effect.Stub(), Failure: &record.Failure{Reason: "the sandbox did not answer", Outage: true}})
}

// runChecks judges the criteria of a project that have tests.
func (s *Story) runChecks(found *record.Inspection, inspect *record.Inspect) {
	for _, check := range inspect.Checks {
		for _, handed := range inspect.Deliverables {
			if check.Type == course.Tests && check.Deliverable == handed.ID {
				found.Judgements[check.CriterionID] = program.Judge(s.execute(record.Run{Program: handed.Value, Suite: check.Suite()}))
			}
		}
	}
}
