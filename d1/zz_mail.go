package d1

import "slices"

// These come before the courses, like the mentors' void tokens, so that no used link works again during a restore.
func init() {
	Tables = slices.Insert(Tables, 1,
		Table{Name: "spent_codes", key: []column{text("code")}, rest: []column{text("claim"), number("expires_at")}, rowsMax: 1000},
		Table{
			Name:    "digests",
			key:     []column{text("course"), text("staff")},
			rest:    []column{number("off"), number("due_at")},
			rowsMax: 1000,
		},
	)
}
