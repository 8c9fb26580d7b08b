package planning

import (
	"stepwell/domain/course"
	"stepwell/domain/record"
)

// readingsToDoubt is after how many readings a lost skill casts doubt on its prerequisites.
const readingsToDoubt = 2

// offerTeaching offers something to read on a skill that is lost. If reading has failed to help
// again and again, it turns to the skill's prerequisites first.
func (pl *planner) offerTeaching(indicator string, t tier) bool {
	if !pl.Model.Of(indicator).Lost() {
		return false
	}
	readings := pl.library.worthReading(indicator)
	if len(readings) == 0 || pl.library.readSinceEvidence(indicator) {
		return false
	}
	next := readings[0]
	// The only lesson does not come straight back, but it does once practice has failed too.
	tooSoon := len(readings) == 1 && pl.library.justRead(next.taskID) && !pl.library.triedTwiceSince(next.taskID, indicator)
	if tooSoon || pl.isSetAside(next.taskID) {
		return false
	}
	timesRead := 0
	for _, reading := range pl.library.readingsOn(indicator) {
		timesRead += pl.progress.Tasks[reading.taskID].Passes
	}
	if timesRead >= readingsToDoubt && pl.offerPrerequisite(indicator, t) {
		return true
	}
	a := pl.reteaching(indicator, t)
	if timesRead == 0 && next.study == nil {
		a.purpose = record.Learn
	}
	return pl.offer(a, next)
}

// reteaching is the aim of a reading that the learner's work shows them to need.
func (pl *planner) reteaching(indicator string, t tier) aim {
	value := learningValue(pl.Model.Of(indicator))
	return aim{purpose: record.Remedy, indicator: indicator, tier: t, value: value, relevance: 1, need: needFull}
}

// offerPrerequisite teaches or checks the first prerequisite of a skill that is not beyond doubt.
func (pl *planner) offerPrerequisite(indicator string, t tier) bool {
	for _, required := range pl.Course.Indicator(indicator).Requires {
		known := pl.Model.Of(required)
		if known.Sure() {
			continue
		}
		if pl.offerTeaching(required, t) || pl.offerCheck(checkForLuck(required, known), t) {
			return true
		}
	}
	return false
}

// offerRereading offers what can be read for a task whose attempts are used up, since that renews them.
func (pl *planner) offerRereading(failed *course.Task) {
	for _, indicator := range failed.Indicators {
		for _, reading := range pl.library.worthReading(indicator) {
			if pl.offer(pl.reteaching(indicator, ready), reading) {
				break
			}
		}
	}
}
