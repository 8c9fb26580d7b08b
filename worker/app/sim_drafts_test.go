package app_test

import (
	"fmt"

	"github.com/tidwall/gjson"
)

// simDraftTask is never handed in, so its draft must last.
const simDraftTask = "start"

// storedDraft returns a learner's draft as JSON, and its version.
func (s *simulation) storedDraft(name string) (body string, version int64) {
	rows := s.rows(name, `SELECT body, version FROM drafts WHERE task = '`+simDraftTask+`'`)
	if len(rows) == 0 {
		return "", 0
	}
	return rows[0][0], rows[0].Int(1)
}

// inventSave returns a save from a page that has just read the draft. The draft is the event's id.
func (s *simulation) inventSave(name, id string) obj {
	_, version := s.storedDraft(name)
	return obj{"type": "WORK_SAVED", "taskId": simDraftTask, "data": obj{"draft": id, "baseVersion": version}}
}

// checkDraft wants each acknowledged save to have a version of its own, and to be what is stored unless a later one is.
func (s *simulation) checkDraft(name string) {
	body, stored := s.storedDraft(name)
	saves := map[int64]string{}
	for _, e := range s.sent {
		if e.learner != name || e.receipt == "" || !e.isSave() {
			continue
		}
		s.met["drafts acknowledged"]++
		version := gjson.Get(e.receipt, "draftVersion").Int()
		if other, taken := saves[version]; taken {
			s.breach(nothingLost, "%s and %s were both saved as version %d", other, e.id, version)
		}
		saves[version] = e.id
		if version > stored || version == stored && body != fmt.Sprintf("%q", e.id) {
			s.breach(nothingLost, "%s was saved as version %d, and %s has %s as version %d", e.id, version, name, body, stored)
		}
	}
}

// isSave reports whether an event brings a draft, and so need not enter the journal.
func (e *sentEvent) isSave() bool { return e.body["taskId"] == simDraftTask }
