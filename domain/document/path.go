package document

import (
	"strconv"
	"strings"
)

// Key returns the path of a key of the object at path. A path names a field in a message, as in tasks[2].title.
func Key(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

// Index returns the path of an item of the list at path.
func Index(path string, i int) string { return path + "[" + strconv.Itoa(i) + "]" }

// Parent returns the path of the object or list that holds path.
func Parent(path string) string { return path[:max(0, strings.LastIndexAny(path, ".["))] }
