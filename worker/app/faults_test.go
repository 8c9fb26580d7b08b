package app_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"stepwell/domain/calendar"
)

func TestLearnersWorkWhileD1IsDownAndItCatchesUp(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.d1Down = true
	for range 120 {
		l.quiz("comparing", rightComparing)
		l.pass(calendar.Minute)
	}
	wantRefusal(t, l.call(adminToken, "GET", coursePath+"/learners", nil), 503, "database_unavailable")
	l.d1Down = false
	l.pass(6 * calendar.Minute)
	if got := l.d1("SELECT sum(pieces) FROM evidence"); got != "[[600]]" {
		t.Errorf("D1 has %s pieces, want 600", got)
	}
	want(t, l.all(coursePath+"/learners"), "0.learnerModelVersion", "121")
}

func TestAFailureAtAnyStatementCommitsNothing(t *testing.T) {
	t.Parallel()
	l := start(t, nil, unlocked("explain"))
	event := obj{"id": "e", "type": "QUIZ_COMPLETED", "taskId": "explain", "data": answers(obj{"why": "Same pieces."})}
	for failAt := 1; ; failAt++ {
		statements := 0
		l.object("ann").fail = func(string, []any) error {
			if statements++; statements == failAt {
				return errors.New("storage failed")
			}
			return nil
		}
		r := l.call(l.token, "POST", l.path+"/events", event)
		l.object("ann").fail = nil
		if r.status == 200 {
			if want(t, r, "duplicate", "false"); failAt <= statements {
				t.Errorf("the failure of statement %d was swallowed", failAt)
			}
			break
		}
		want(t, l.get(""), "revision", "1")
		want(t, l.list("evaluations"), "#", "0")
	}
	l.pass(10 * calendar.Second)
	want(t, l.all(coursePath+"/tickets"), "#.kind", `["grading"]`)
}

func TestEnrollingAgainCompletesAnEnrolmentThatWasCutShort(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.object("bo").fail = func(string, []any) error { return errors.New("storage failed") }
	body := obj{"learnerId": "bo", "profile": obj{"name": "Bo"}}
	wantRefusal(t, l.call(adminToken, "POST", coursePath+"/learners", body), 503, "agent_unavailable")
	l.object("bo").fail = nil
	l.enrol("bo").quiz("start", rightStart)
	l.pass(10 * calendar.Second)
	want(t, l.all(coursePath+"/learners"), "#.learnerModelVersion", "[1,2]")
}

func TestAskingAfterAStrangerStoresNothing(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	wantRefusal(t, l.call(adminToken, "POST", coursePath+"/learners/nobody/events", obj{"type": "WORK_SAVED"}), 404, "learner_not_found")
	if tables, _ := l.object("nobody").Query("SELECT name FROM sqlite_master"); len(tables) > 0 {
		t.Errorf("the object has %v", tables)
	}
}

func TestAnOldVersionIsLoadedAgainAfterARestart(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.publish(nil, with("questions", "cmp1", obj{"answer": "c"}))
	l.restart()
	want(t, l.quiz("start", rightStart), "evaluation.[score,courseVersion]", "[1,1]")
}

func TestTheSweepRevivesALostAlarm(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.pass(calendar.Minute)
	l.object("ann").alarm = 0
	l.pass(3 * calendar.Day)
	want(t, l.list("messages"), `#(kind=="reminder")#|#`, "0")
	if err := l.sweep(); err != nil {
		t.Fatal(err)
	}
	l.pass(calendar.Minute)
	want(t, l.list("messages"), `#(kind=="reminder")#|#`, "1")
}

// failJournal fails every commit but the one that parks an input.
func failJournal(tries *int) func(string, []any) error {
	return func(statement string, args []any) error {
		if strings.Contains(statement, "INSERT INTO journal") && !strings.Contains(fmt.Sprint(args), `"parked"`) {
			*tries++
			return errors.New("a bug")
		}
		return nil
	}
}

func TestATimerThatKeepsFailingIsParkedWithATicket(t *testing.T) {
	t.Parallel()
	l, tries := start(t, nil), 0
	l.object("ann").fail = failJournal(&tries)
	l.pass(30 * calendar.Day)
	want(t, l.all(coursePath+"/tickets"), "#.[kind,status]", `[["stuck","open"]]`)
	if tries != 3 || l.object("ann").alarm != 0 {
		t.Errorf("it was tried %d times, and the alarm is at %d", tries, l.object("ann").alarm)
	}
}

func TestATimerWaitsOutAD1OutageWithoutBeingParked(t *testing.T) {
	t.Parallel()
	l := start(t, nil)
	l.pass(2*calendar.Day - calendar.Minute)
	l.restart()
	l.d1Down = true
	l.pass(calendar.Hour)
	l.d1Down = false
	l.pass(10 * calendar.Minute)
	want(t, l.list("messages"), "#.kind", `["assignment","reminder"]`)
	want(t, l.all(coursePath+"/tickets"), "#", "0")
}

func TestADamagedStateIsTriedEverMoreRarelyAndResumesOnceMended(t *testing.T) {
	t.Parallel()
	l, _ := explaining(t, obj{"reviewEvery": "1d"})
	setState := func(value string) {
		if _, err := l.object("ann").Query(`UPDATE enrolments SET state = ` + value); err != nil {
			t.Fatal(err)
		}
	}
	setState(`'x' || state`)
	if l.pass(3 * calendar.Day); l.alarms > 200 {
		t.Errorf("the alarm rang %d times", l.alarms)
	}
	setState(`substr(state, 2)`)
	l.pass(2 * calendar.Hour)
	want(t, l.all(coursePath+"/tickets"), `#(kind=="grading")#|#`, "1")
}
