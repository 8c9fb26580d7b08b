package cohort

import (
	"cmp"
	"slices"

	"stepwell/domain/calendar"
	"stepwell/domain/unit"
)

// A learner is off the pace when their classmates are two units ahead, or a fifth of a longer course.
const (
	paceGapMin   = 2
	paceGapShare = 5
)

// Headcount sorts a class by where each learner stands. All but MailRefused add up to Total.
type Headcount struct {
	Total       int `json:"total"`
	Active      int `json:"active"`
	NotStarted  int `json:"notStarted"`
	Paused      int `json:"paused"`
	Withdrawn   int `json:"withdrawn"`
	Finished    int `json:"finished"`
	MailRefused int `json:"mailRefused"`
}

// Headcount counts the learners.
func (d Directory) Headcount() Headcount {
	count := Headcount{Total: len(d)}
	for i := range d {
		entry := &d[i]
		switch {
		case entry.Withdrawn():
			count.Withdrawn++
		case entry.Finished:
			count.Finished++
		case entry.Status == statusNotStarted:
			count.NotStarted++
		case entry.Status == statusPaused:
			count.Paused++
		default:
			count.Active++
		}
		if entry.MailRefused {
			count.MailRefused++
		}
	}
	return count
}

// beforeUnits is the place of a learner who has reached no unit, such as one who is at the diagnostic.
const beforeUnits = -1

// place returns the index of the learner's unit, or the number of units once they have finished.
func (e *Entry) place(syllabus *unit.Syllabus) int {
	if e.Finished {
		return len(syllabus.Units)
	}
	if place, found := syllabus.Place(e.Task, e.Unit); found {
		return place
	}
	return beforeUnits
}

// UnitCount is how many learners are in one unit, and how many are past it.
type UnitCount struct {
	Current int `json:"current"`
	Done    int `json:"done"`
}

// Spread returns how many learners have reached no unit yet, and a count for each unit. It leaves out those who are withdrawn.
func (d Directory) Spread(syllabus *unit.Syllabus) (before int, units []UnitCount) {
	byPlace := map[int]int{}
	for i := range d {
		if !d[i].Withdrawn() {
			byPlace[d[i].place(syllabus)]++
		}
	}
	units = make([]UnitCount, len(syllabus.Units))
	further := 0
	for place := range slices.Backward(units) {
		further += byPlace[place+1]
		units[place] = UnitCount{Current: byPlace[place], Done: further}
	}
	return byPlace[beforeUnits], units
}

// Behind is a learner who has fallen behind.
type Behind struct {
	Number    int64  `json:"-"`
	LearnerID string `json:"learnerId"`
	Name      string `json:"name"`
	Group     string `json:"group,omitempty"`
	UnitsDone int    `json:"unitsDone"`
	// Why has one or more of "overdue", "idle" and "pace".
	Why []string `json:"why"`
	// LastActiveAt is not in the directory, and is left for the caller to fill in.
	LastActiveAt calendar.Time `json:"lastActiveAt,omitempty"`

	// gap is how many units their classmates are ahead.
	gap int
}

// class is those who can be expected to keep pace with each other.
type class struct {
	group    string
	startsAt calendar.Time
}

// Behind returns those who owe overdue work, have had to be nudged, or are well behind the middle of
// their class. Those with the most reasons come first. Nobody is behind while their clocks are stopped.
func (d Directory) Behind(syllabus *unit.Syllabus) []Behind {
	middles := d.middles(syllabus)
	paceGap := max(paceGapMin, len(syllabus.Units)/paceGapShare)
	all := []Behind{}
	for i := range d {
		entry := &d[i]
		if entry.Finished || !entry.clocksRun() {
			continue
		}
		one := Behind{Number: entry.Number, LearnerID: entry.ID, Name: entry.Name, Group: entry.Group}
		one.UnitsDone = max(0, entry.place(syllabus))
		one.gap = middles[class{entry.Group, entry.StartsAt}] - one.UnitsDone
		if entry.Overdue {
			one.Why = append(one.Why, "overdue")
		}
		if entry.Idle {
			one.Why = append(one.Why, "idle")
		}
		if one.gap >= paceGap {
			one.Why = append(one.Why, "pace")
		}
		if len(one.Why) > 0 {
			all = append(all, one)
		}
	}
	slices.SortStableFunc(all, func(a, b Behind) int { return cmp.Or(len(b.Why)-len(a.Why), b.gap-a.gap) })
	return all
}

func (e *Entry) clocksRun() bool { return e.Status == statusActive }

// middles returns the median number of units that each class has done.
func (d Directory) middles(syllabus *unit.Syllabus) map[class]int {
	done := map[class][]int{}
	for i := range d {
		if entry := &d[i]; entry.clocksRun() {
			key := class{entry.Group, entry.StartsAt}
			done[key] = append(done[key], max(0, entry.place(syllabus)))
		}
	}
	middles := map[class]int{}
	for key, each := range done {
		slices.Sort(each)
		middles[key] = each[(len(each)-1)/2]
	}
	return middles
}
