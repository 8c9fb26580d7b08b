package store

import "strconv"

// PlatformLinkFile names the file that says who a learner is on the LTI platform that they came from, and where
// their grades go. Like any file of a course it is in their backup, and is erased with their record.
func PlatformLinkFile(course string) string { return strconv.Quote(course) + "lti" }

// PutFile stores a text under a name, apart from any commit.
func (s *Store) PutFile(name, content string) error {
	return s.db.Transact(func() error { return s.writeFiles(map[string]string{name: content}) })
}
