package wire

// The orders that concern what a learner's tokens open.
const (
	// RevokeInCourse stops the learner's tokens from opening one course. It is refused if they are not in that course.
	RevokeInCourse Op = "revoke-in-course"
	// OpenCourses is refused if the caller's token is void. Its reply lists the courses that the token opens.
	OpenCourses Op = "open-courses"
	// StartsAt asks when the learner starts the course, and is refused if they are not in it.
	StartsAt Op = "starts-at"
)
