package coursefile

import (
	"encoding/json"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
	"stepwell/domain/pattern"
)

// Only the command-line tool can read the other files of a course's folder. This file catches an upload that refers to them.

var markdownPath = pattern.Lazy(`(?i)\A\s*[^\s:]+\.md\s*\z`)

// LooksLikePath reports whether a text is nothing but the name of a Markdown file.
func LooksLikePath(words string) bool { return markdownPath().MatchString(words) }

// refuseBanks keeps an upload from losing the questions of its banks in silence. An upload is a file with no name.
func refuseBanks(d *document.Decoder, banks json.RawMessage, files []document.File) {
	if banks != nil && len(files) == 1 && files[0].Name == "" {
		d.Add(
			"banks",
			fault.Misplaced,
			"are files of the course's folder; send the folder with stepwell publish, or what stepwell bundle prints",
		)
	}
}

func warnOfPaths(warnings *fault.Problems, tasks []course.Task) {
	for i, task := range tasks {
		if LooksLikePath(task.Body.In()) {
			warnings.Add(document.Index("tasks", i)+".body", fault.Misplaced,
				"is the name of a file, which learners will read as it stands; stepwell publish sends the file's text")
		}
	}
}
