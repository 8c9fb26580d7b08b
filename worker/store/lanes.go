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

// traffic is how the lanes stand.
type traffic [laneCount]struct {
	running int
	// firstDue is the earliest time of any job, and firstLeaseEnd that of a running one.
	firstDue, firstLeaseEnd calendar.Time
}

// traffic counts a stray as running. That is a job which was cancelled or replaced while its call was on its way.
func (o Outbox) traffic() (t traffic, err error) {
	rows, err := o.store.query(`
		SELECT ` + rowLane + `, sum(leased), min(due), min(iif(leased, due, NULL))
		FROM (SELECT key, due, leased FROM outbox UNION ALL SELECT key, due, 1 FROM strays) GROUP BY 1`)
	for _, row := range rows {
		l := &t[row.Int(0)]
		l.running = int(row.Int(1))
		l.firstDue = row.Time(2)
		l.firstLeaseEnd = row.Time(3)
	}
	return t, err
}

// room returns how many more jobs may start in a lane. One connection is always left for replies.
func (t *traffic) room(l lane) int {
	others := t[workLane].running + t[deliveryLane].running
	room := min(laneRunningMax[l]-t[l].running, runningMax-t[replyLane].running-others)
	if l != replyLane {
		room = min(room, runningMax-1-others)
	}
	return max(0, room)
}

// nextDue returns when the outbox next needs the alarm, or zero. A job that waits
// for room needs none, since the end of a running job or of its lease sets one.
func (t *traffic) nextDue() (due calendar.Time) {
	for l := range laneCount {
		if t.room(l) > 0 {
			due = earlier(due, t[l].firstDue)
		} else {
			due = earlier(due, t[l].firstLeaseEnd)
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
	t, err := o.traffic()
	if err != nil {
		return nil, err
	}
	var startable []Job
	for l := range laneCount {
		if first := t[l].firstDue; first == 0 || first > now {
			continue
		}
		jobs, err := o.jobsWhere(`due <= ? AND `+rowLane+` = ? ORDER BY due, outbox.rowid LIMIT ?`, int64(now), int(l), t.room(l))
		if err != nil {
			return nil, err
		}
		t[l].running += len(jobs)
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
