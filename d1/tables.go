package d1

import "github.com/tidwall/gjson"

// Table says what a school's backup holds of one table. Released entries never change within a format.
type Table struct {
	Name string
	// key holds the columns of the primary key, and rest the others that are carried.
	key, rest []column
	// rowsMax bounds the rows that are read for one page.
	rowsMax int
	// backedUp, if set, is the condition that a row must meet to be read.
	backedUp string
	// restored, if set, is the condition that an item must meet to be written.
	restored string
	// onConflict says what becomes of a row that is there already. By default it stays.
	onConflict string
}

type column struct {
	name string
	kind gjson.Type
}

func text(name string) column { return column{name, gjson.String} }

func number(name string) column { return column{name, gjson.Number} }

// hasSeat leaves out what belongs to a learner who has been erased, or who enrolled after the roster was read.
const hasSeat = `EXISTS (SELECT 1 FROM learners WHERE number = item.value ->> 'learner')`

// ofNoPreview leaves out what is stored for a preview.
const ofNoPreview = `course NOT IN (SELECT id FROM previews)`

// Tables are those that no learner's object can fill again, in the order in which they are restored.
// Void tokens and used links come first and the courses last, so that nothing can be reached too early.
// Seats keep their numbers, and so reports keep their order.
var Tables = []Table{
	{Name: "mentors", key: []column{text("id")}, rowsMax: 1000},
	{
		Name:       "mentor_revocations",
		key:        []column{text("mentor")},
		rest:       []column{number("revoked_at")},
		rowsMax:    1000,
		onConflict: `UPDATE SET revoked_at = max(revoked_at, excluded.revoked_at)`,
	},
	{Name: "mentor_sign_outs", key: []column{text("mentor"), text("token")}, rest: []column{number("expires_at")}, rowsMax: 1000},
	{Name: "spent_codes", key: []column{text("code")}, rest: []column{text("claim"), number("expires_at")}, rowsMax: 1000},
	{Name: "digests", key: []column{text("course"), text("staff")}, rest: []column{number("off"), number("due_at")}, rowsMax: 1000},
	{
		Name: "staff",
		key:  []column{text("course"), text("id")},
		rest: []column{
			text("role"), text("name"), text("email"), text("locale"), text("groups"),
			number("invited_at"), number("revoked_at"),
		},
		rowsMax: 200,
		// A token that is used while the school is on its way has listed its holder, and with no limits.
		onConflict: `UPDATE SET role = excluded.role, name = excluded.name, email = excluded.email, locale = excluded.locale,
			groups = excluded.groups, invited_at = excluded.invited_at, revoked_at = excluded.revoked_at WHERE revoked_at <= excluded.revoked_at`,
	},
	{
		Name:    "lti_keys",
		key:     []column{number("number")},
		rest:    []column{number("created_at"), text("public"), text("sealed")},
		rowsMax: 20,
		// The new deployment has made a key of its own if anyone has asked for its key set.
		onConflict: `UPDATE SET created_at = excluded.created_at, public = excluded.public, sealed = excluded.sealed`,
	},
	{
		Name: "lti_platforms",
		key:  []column{text("id")},
		rest: []column{
			text("issuer"), text("client_id"), text("name"), text("auth_url"), text("token_url"), text("jwks_url"),
			text("deployments"), text("courses"), text("origins"),
		},
		rowsMax: 20,
	},
	{
		Name:    "lti_classes",
		key:     []column{text("course"), text("id")},
		rest:    []column{text("platform"), text("title"), text("members_url")},
		rowsMax: 100,
	},
	{
		Name:    "course_labels",
		key:     []column{text("course")},
		rest:    []column{number("archived_at"), number("version"), text("title")},
		rowsMax: 200,
	},
	{
		Name: "jobs",
		key:  []column{number("number")},
		rest: []column{
			text("course"), text("id"), text("digest"), text("body"), number("created_at"), number("total"),
			text("progress"), text("status"), number("finished_at"), number("claim"), number("due_at"),
		},
		rowsMax: 20,
	},
	{
		Name:    "job_items",
		key:     []column{number("job"), text("learner"), number("position")},
		rest:    []column{number("line"), text("outcome"), text("body")},
		rowsMax: 500,
	},
	{Name: "course_chunks", key: []column{text("digest"), number("position")}, rest: []column{text("content")}, rowsMax: 2},
	{
		Name:     "course_parts",
		key:      []column{text("course"), text("digest")},
		rest:     []column{text("content")},
		rowsMax:  20,
		backedUp: ofNoPreview,
	},
	{
		Name:    "course_manifests",
		key:     []column{text("course"), text("digest")},
		rest:    []column{number("edited"), number("bytes"), text("parts")},
		rowsMax: 40,
	},
	{
		Name: "draft_items",
		key:  []column{text("course"), text("kind"), text("id")},
		rest: []column{
			number("number"), text("base"), text("stamp"), number("bytes"),
			text("edited_by"), number("edited_at"), text("content"), text("proposal"),
		},
		rowsMax: 25,
	},
	{
		Name:     "file_chunks",
		key:      []column{text("course"), text("name"), number("position")},
		rest:     []column{text("digest"), number("bytes"), text("content")},
		rowsMax:  4,
		backedUp: ofNoPreview,
	},
	{
		Name:    "knowledge",
		key:     []column{number("number")},
		rest:    []column{text("course"), text("question"), text("answer"), text("author"), number("created_at")},
		rowsMax: 100,
	},
	{
		Name: "learners",
		key:  []column{number("number")},
		rest: []column{
			text("course"), text("id"), text("incarnation"), number("enrolled_at"),
			number("seq"), text("summary"), text("grp"), number("calm"),
		},
		rowsMax: 200,
	},
	{
		Name:     "fingerprints",
		key:      []column{text("course"), text("task"), text("hash")},
		rest:     []column{number("learner")},
		rowsMax:  2000,
		restored: hasSeat,
	},
	{
		Name:     "llm_usage",
		key:      []column{text("course"), number("learner"), text("day")},
		rest:     []column{number("calls"), number("input_tokens"), number("output_tokens")},
		rowsMax:  2000,
		restored: `item.value ->> 'learner' <= 0 OR ` + hasSeat,
	},
	{
		Name:     "lti_refusals",
		key:      []column{text("course"), number("learner"), text("col")},
		rest:     []column{text("platform"), text("task"), number("scored_at"), number("retrying"), text("reason")},
		rowsMax:  500,
		restored: hasSeat,
	},
	// The objects have these too. But work that is marked while only some are restored must meet the LLM's whole record.
	{
		Name:     "facts",
		key:      []column{text("course"), number("learner"), text("kind"), text("subject"), text("key")},
		rest:     []column{number("value"), number("seq")},
		rowsMax:  1000,
		backedUp: `kind = 'agreement'`,
		restored: hasSeat,
	},
	// The evidence would give new ones, but journals name these.
	{
		Name:    "calibrations",
		key:     []column{text("course"), number("number")},
		rest:    []column{number("adopted_at"), text("baseline"), text("figures"), text("correction")},
		rowsMax: 2,
	},
	{
		Name:    "courses",
		key:     []column{text("id"), number("version")},
		rest:    []column{text("digest"), number("chunks"), number("published_at")},
		rowsMax: 1000,
	},
}
