package course

import "strings"

// PreviewPrefix begins the id of a preview, in which an author takes an unpublished course as a learner.
// That id names both the preview's course and its one learner.
const PreviewPrefix = "~preview-"

// previewSuffixBytes is the length of the random ending.
const previewSuffixBytes = 26

// IsPreview reports whether an id is a preview's. Nothing that happens in one may reach the school or the world outside.
func IsPreview(id string) bool {
	return len(id) == len(PreviewPrefix)+previewSuffixBytes && strings.HasPrefix(id, PreviewPrefix)
}
