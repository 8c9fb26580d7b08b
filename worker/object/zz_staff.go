package object

import "stepwell/worker/wire"

func init() {
	orders[wire.RevokeInCourse] = revokeInCourse
	orders[wire.OpenCourses] = openCourses
	orders[wire.StartsAt] = startsAt
	orders[wire.SetAlarm] = setAlarm
}
