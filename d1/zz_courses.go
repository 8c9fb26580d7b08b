package d1

import "slices"

// ofNoPreview leaves out what is stored for a preview.
const ofNoPreview = `course NOT IN (SELECT id FROM previews)`

func init() {
	at := slices.IndexFunc(Tables, func(t Table) bool { return t.Name == "file_chunks" })
	Tables[at].backedUp = ofNoPreview
	Tables = slices.Insert(Tables, at,
		Table{
			Name:     "course_parts",
			key:      []column{text("course"), text("digest")},
			rest:     []column{text("content")},
			rowsMax:  20,
			backedUp: ofNoPreview,
		},
		Table{
			Name:    "course_manifests",
			key:     []column{text("course"), text("digest")},
			rest:    []column{number("edited"), number("bytes"), text("parts")},
			rowsMax: 40,
		},
		Table{
			Name: "draft_items",
			key:  []column{text("course"), text("kind"), text("id")},
			rest: []column{
				number("number"), text("base"), text("stamp"), number("bytes"),
				text("edited_by"), number("edited_at"), text("content"), text("proposal"),
			},
			rowsMax: 25,
		},
	)
}
