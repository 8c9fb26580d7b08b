package store

// PlatformLinkFile names the file that says who a learner is on the LTI platform that they came from, and where
// their grades go. Like any file of a course it is in their backup, and is erased with their record.
func PlatformLinkFile(course string) string { return courseFile(course, "lti") }

// PutPlatformLink stores that file, apart from any commit.
func (e *Enrolment) PutPlatformLink(content string) error {
	files := map[string]string{PlatformLinkFile(e.Course): content}
	return e.Store.db.Transact(func() error { return e.Store.writeFiles(files) })
}
