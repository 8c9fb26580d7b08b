package store

import (
	"strings"

	"stepwell/domain/calendar"
)

// A lane is a sort of job that has connections of its own, so that no sort can hold up another.
type lane int

// The lanes, in the order in which their jobs start.
const (
	replyLane    lane = iota // A learner is waiting for support or the tutor.
	workLane                 // Work is marked, or a link is opened.
	deliveryLane             // The school's own systems are told, or the learner is mailed.
	laneCount
)

// runningMax is how many of a learner's jobs run at once. Cloudflare queues a seventh connection, with its time-out already running.
const runningMax = 6

var laneRunningMax = [laneCount]int{replyLane: runningMax, workLane: 4, deliveryLane: 2}

// laneOf returns the lane of the effect with this key.
func laneOf(key string) lane {
	switch kind, _, _ := strings.Cut(key, "/"); kind {
	case "support":
		return replyLane
	case "notify", "xapi", "mail", "lti":
		return deliveryLane
	default:
		return workLane
	}
}

// rowLane is laneOf in SQL.
const rowLane = `CASE WHEN key GLOB 'support/*' THEN 0
	WHEN key GLOB 'notify/*' OR key GLOB 'xapi/*' OR key GLOB 'mail/*' OR key GLOB 'lti/*' THEN 2 ELSE 1 END`

// laneUse says, for each lane, how many jobs are running and when the next is due.
type laneUse [laneCount]struct {
	running int
	// firstDue is the earliest time of any job, and firstLeaseEnd that of a running one.
	firstDue, firstLeaseEnd calendar.Time
}

// laneUse reads how the lanes stand. It counts the strays as running: these are the jobs that were
// cancelled or replaced while their call was on its way.
func (o Outbox) laneUse() (use laneUse, err error) {
	rows, err := o.store.query(`
		SELECT ` + rowLane + `, sum(leased), min(due), min(iif(leased, due, NULL))
		FROM (SELECT key, due, leased FROM outbox UNION ALL SELECT key, due, 1 FROM strays) GROUP BY 1`)
	for _, row := range rows {
		l := &use[row.Int(0)]
		l.running = int(row.Int(1))
		l.firstDue = row.Time(2)
		l.firstLeaseEnd = row.Time(3)
	}
	return use, err
}

// room returns how many more jobs may start in a lane. One connection is always left for replies.
func (use *laneUse) room(l lane) int {
	others := use[workLane].running + use[deliveryLane].running
	room := min(laneRunningMax[l]-use[l].running, runningMax-use[replyLane].running-others)
	if l != replyLane {
		room = min(room, runningMax-1-others)
	}
	return max(0, room)
}

// nextDue returns when the outbox next needs the alarm, or zero. A job that waits
// for room needs none, since the end of a running job or of its lease sets one.
func (use *laneUse) nextDue() (due calendar.Time) {
	for l := range laneCount {
		if use.room(l) > 0 {
			due = calendar.Earliest(due, use[l].firstDue)
		} else {
			due = calendar.Earliest(due, use[l].firstLeaseEnd)
		}
	}
	return due
}

// Startable takes back the leases that have run out, and returns the jobs that are due, as far as there is room for them.
func (o Outbox) Startable(now calendar.Time) ([]Job, error) {
	for _, statement := range []string{`UPDATE outbox SET leased = 0 WHERE leased AND due <= ?`, `DELETE FROM strays WHERE due <= ?`} {
		if err := o.store.update(statement, int64(now)); err != nil {
			return nil, err
		}
	}
	use, err := o.laneUse()
	if err != nil {
		return nil, err
	}
	var startable []Job
	for l := range laneCount {
		if first := use[l].firstDue; first == 0 || first > now {
			continue
		}
		jobs, err := o.jobsWhere(`due <= ? AND `+rowLane+` = ? ORDER BY due, outbox.rowid LIMIT ?`, int64(now), int(l), use.room(l))
		if err != nil {
			return nil, err
		}
		use[l].running += len(jobs)
		startable = append(startable, jobs...)
	}
	return startable, nil
}

// Release frees the connection of a try that has ended, if its job became a stray meanwhile.
func (o Outbox) Release(job Job) error {
	strays, err := o.store.query(`DELETE FROM strays WHERE course = ? AND key = ? AND seq = ? RETURNING 1`, job.Course, job.Key, job.Seq)
	if err != nil || len(strays) == 0 {
		return err
	}
	return o.store.Arm()
}
