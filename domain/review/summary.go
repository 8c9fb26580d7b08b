package review

import (
	"slices"
	"strings"

	"stepwell/domain/calendar"
	"stepwell/domain/course"
	"stepwell/domain/record"
	"stepwell/domain/wording"
)

// namesMax keeps each line of a summary short.
const namesMax = 5

// Summary puts a review into words.
func Summary(r record.Review, c *course.Course, voice wording.Voice, zone calendar.Zone) string {
	lines := []string{"**" + voice.Say(wording.ReviewTitle) + "**\n"}
	add := func(phrase wording.Phrase, ids []string, title func(id string) course.Text) {
		var names []string
		for _, id := range ids[:min(len(ids), namesMax)] {
			names = append(names, voice.Name(title(id)))
		}
		if len(names) > 0 {
			lines = append(lines, "- "+voice.Say(phrase, strings.Join(names, "; ")))
		}
	}
	for _, pace := range r.Goals[:min(len(r.Goals), namesMax)] {
		line := voice.Say(wording.GoalProgress, voice.Name(c.Goal(pace.ID).Title), 100*pace.Progress)
		if pace.LikelyAt > 0 {
			line += " " + voice.Say(wording.GoalLikely, zone.Date(pace.LikelyAt))
		}
		lines = append(lines, "- "+line)
	}
	moving := map[string][]string{}
	for _, competency := range r.Competencies {
		moving[competency.Trend] = append(moving[competency.Trend], competency.ID)
	}
	competency := func(id string) course.Text {
		return c.Competencies[slices.IndexFunc(c.Competencies, func(k course.Competency) bool { return k.ID == id })].Title
	}
	indicator := func(id string) course.Text { return c.Indicator(id).Title }
	task := func(id string) course.Text { return c.Task(id).Title }
	add(wording.ReviewRising, moving["rising"], competency)
	add(wording.ReviewFalling, moving["falling"], competency)
	add(wording.ReviewEasy, r.TooEasy, task)
	add(wording.ReviewHard, r.TooHard, task)
	add(wording.ReviewShort, r.ShortOfEvidence, indicator)
	add(wording.ReviewFocus, r.Steering.Focus, indicator)
	return strings.Join(lines, "\n")
}
