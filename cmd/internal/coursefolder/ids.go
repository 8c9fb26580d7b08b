package coursefolder

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"stepwell/cmd/internal/bank"
	"stepwell/domain/course"
	"stepwell/domain/encode"
)

// idsFile remembers the id that each question of the banks was given, so that it keeps the id when it is mended.
// It is not hidden, since it must be copied with the folder.
const idsFile = "question-ids.lock"

// idLedger is what that file holds. A question that has left its bank stays in it, so that no other takes its id.
type idLedger struct {
	// byBank holds just enough of each question to know it again.
	byBank map[string][]course.Question
	saved  []byte
}

// idLine is one line of the file, which is so cut that version control can merge it.
type idLine struct {
	Bank     string          `json:"bank"`
	Question course.Question `json:"question"`
}

func readIDs(root *os.Root) (*idLedger, error) {
	saved, err := root.ReadFile(idsFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	l := &idLedger{byBank: map[string][]course.Question{}, saved: saved}
	for lines := json.NewDecoder(bytes.NewReader(saved)); lines.More(); {
		var line idLine
		if err := lines.Decode(&line); err != nil {
			return nil, fmt.Errorf("this file is damaged (%w); restore it, or remove it if no question was ever reworded", err)
		}
		l.byBank[line.Bank] = append(l.byBank[line.Bank], line.Question)
	}
	return l, nil
}

// recall returns the questions that a bank may have had, and the ids of the other banks' questions.
// A bank that is new to the ledger may be one that was renamed, so it has the questions of those that are no longer listed.
func (l *idLedger) recall(file string, listed []Bank) (earlier []course.Question, taken []string) {
	_, isKnown := l.byBank[file]
	for _, other := range slices.Sorted(maps.Keys(l.byBank)) {
		if other == file || !isKnown && !isListed(other, listed) {
			earlier = append(earlier, l.byBank[other]...)
			delete(l.byBank, other)
		}
		for _, q := range l.byBank[other] {
			taken = append(taken, q.ID)
		}
	}
	return earlier, taken
}

// remember notes the questions that a bank has now, after those that it has lost.
func (l *idLedger) remember(file string, earlier, current []course.Question) {
	present := map[string]bool{}
	for _, q := range current {
		present[q.ID] = true
	}
	kept := slices.DeleteFunc(slices.Clone(earlier), func(q course.Question) bool { return present[q.ID] })
	for _, q := range current {
		kept = append(kept, bank.Sketch(q))
	}
	l.byBank[file] = kept
}

func (l *idLedger) save(root *os.Root) error {
	var content []byte
	for _, file := range slices.Sorted(maps.Keys(l.byBank)) {
		for _, q := range l.byBank[file] {
			content = fmt.Appendf(content, "%s\n", encode.JSON(idLine{Bank: file, Question: q}))
		}
	}
	if bytes.Equal(content, l.saved) {
		return nil
	}
	// The file is replaced whole, so that an interruption cannot cost the ids.
	const draft = "." + idsFile
	if err := root.WriteFile(draft, content, 0o644); err != nil {
		return err
	}
	return root.Rename(draft, idsFile)
}
