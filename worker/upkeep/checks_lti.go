package upkeep

import (
	"context"

	"stepwell/domain/calendar"
	"stepwell/worker/effect"
)

// Grades tells of grades that an LTI platform does not have. It calls no platform.
func (c Checks) Grades(ctx context.Context) effect.Finding {
	platforms, err := c.DB.Platforms().List(ctx, "", 1)
	if err != nil {
		return noAnswer
	}
	if len(platforms) == 0 {
		return effect.Off.Because("no platform is registered")
	}
	stuck, stuckErr := c.DB.Troubles().RefusedGrades(ctx, true, 0)
	refused, refusedErr := c.DB.Troubles().RefusedGrades(ctx, false, c.Now().Add(-lossWindow))
	const days = lossWindow / calendar.Day
	switch {
	case stuckErr != nil || refusedErr != nil:
		return noAnswer
	case len(stuck) > 0:
		const format = "grades are waiting for a platform that is down or gives no access: %s; the console says why"
		return effect.Broken.Because(format, byCourse(stuck))
	case len(refused) > 0:
		// That is for the course's staff to mend, who are shown it.
		return effect.Doubtful.Because("a platform refused grades of the last %d days: %s; the console says why", days, byCourse(refused))
	default:
		return effect.Sound.Because("no grade of the last %d days is refused or stuck", days)
	}
}
