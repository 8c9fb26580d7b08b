package coursefile

import (
	"maps"
	"math"
	"slices"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

func (v *validator) weights(w *course.Weights) {
	const magnitudeMax = 100
	named := map[string]float64{
		"bias": w.Bias, "new": w.New, "gap": w.Gap, "retryRight": w.RetryRight, "retryWrong": w.RetryWrong, "run": w.Run,
	}
	lists := map[string][]float64{
		"skillRight": w.SkillRight, "skillWrong": w.SkillWrong, "overallRight": w.OverallRight, "overallWrong": w.OverallWrong,
	}
	for _, name := range slices.Sorted(maps.Keys(lists)) {
		if len(lists[name]) != course.Rates {
			v.Add("weights."+name, fault.OutOfRange, "must have %d numbers, not %d", course.Rates, len(lists[name]))
		}
		for i, weight := range lists[name] {
			named[document.Index(name, i)] = weight
		}
	}
	for name, offsets := range map[string]map[string]float64{"items": w.Items, "retries": w.Retries, "skills": w.Skills} {
		for id, weight := range offsets {
			named[document.Key(name, id)] = weight
		}
	}
	maps.DeleteFunc(named, func(_ string, weight float64) bool { return math.Abs(weight) <= magnitudeMax })
	for _, path := range slices.Sorted(maps.Keys(named)) {
		v.Add("weights."+path, fault.OutOfRange, "must be from -%d to %d", magnitudeMax, magnitudeMax)
	}
}
