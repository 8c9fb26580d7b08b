// Package school backs a whole school up into a folder, and restores it onto an empty deployment.
//
// The folder's index, school.json, names at most one complete backup and one unfinished one. Each
// has a folder of its own, so the last complete backup stands until the next takes its place in one rename.
package school

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"

	"stepwell/domain/calendar"
	"stepwell/domain/encode"
)

const (
	indexName = "school.json"
	indexKind = "a backup of a Stepwell school"
	lockName  = ".stepwell-lock"
	// draftPrefix starts the name of a file that is still being written.
	draftPrefix = ".stepwell-draft-"

	privateFolder fs.FileMode = 0o700
	privateFile   fs.FileMode = 0o600
)

// These match the names of what a backup writes. It deletes nothing else.
var (
	backupName = regexp.MustCompile(`^backup-[a-z2-7]{13}$`)
	fileName   = regexp.MustCompile(`^(table-[a-z_]+|learner-[0-9a-f]{32})\.jsonl$`)
)

type index struct {
	Kind string `json:"kind"`
	// School is the id of the school that the backups are of.
	School     string    `json:"school"`
	Unfinished *manifest `json:"unfinished,omitempty"`
	Complete   *manifest `json:"complete,omitempty"`
}

// manifest describes one backup.
type manifest struct {
	// ID is also the name of its folder.
	ID     string `json:"id"`
	Format int    `json:"format"`
	// Source is the address of the deployment.
	Source string `json:"source"`
	// TakenAt is when the backup began. It holds all that was done up to then.
	TakenAt calendar.Time `json:"takenAt"`
	Counts
	// Tables and Objects list the files in the order in which they are restored.
	Tables  []entry `json:"tables,omitempty"`
	Objects []entry `json:"objects,omitempty"`
}

type entry struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256"`
}

// Counts says how much a backup holds.
type Counts struct {
	Courses  int `json:"courses"`
	Versions int `json:"versions"`
	Learners int `json:"learners"`
}

func (m *manifest) entries() []entry { return slices.Concat(m.Tables, m.Objects) }

// namesAreOurs reports whether the manifest leads only to files that a backup writes.
func (m *manifest) namesAreOurs() bool {
	isForeign := func(e entry) bool { return !fileName.MatchString(e.Name) }
	return m == nil || backupName.MatchString(m.ID) && !slices.ContainsFunc(m.entries(), isForeign)
}

// folder is the path of the folder that the user named.
type folder string

func (f folder) path(names ...string) string {
	return filepath.Join(append([]string{string(f)}, names...)...)
}

// readIndex returns the zero index if the folder is empty or is not there. It refuses one that holds anything else.
func (f folder) readIndex() (index, error) {
	var found index
	info, err := os.Stat(string(f))
	if err == nil && !info.IsDir() {
		return found, fmt.Errorf("%s is a file, and a school's backup is a folder", f)
	}
	entries, err := os.ReadDir(string(f))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return found, err
	}
	isContent := func(e fs.DirEntry) bool { return e.Name() != lockName && !strings.HasPrefix(e.Name(), draftPrefix) }
	if !slices.ContainsFunc(entries, isContent) {
		return found, nil
	}
	content, err := os.ReadFile(f.path(indexName))
	if errors.Is(err, fs.ErrNotExist) {
		return found, fmt.Errorf("%s holds other files, and is not %s", f, indexKind)
	}
	if err != nil {
		return found, err
	}
	err = json.Unmarshal(content, &found)
	if err != nil || found.Kind != indexKind || !found.Complete.namesAreOurs() || !found.Unfinished.namesAreOurs() {
		return found, fmt.Errorf("%s is damaged, or is not the index of %s", f.path(indexName), indexKind)
	}
	return found, nil
}

// claim makes the folder private, and waits until no other backup is writing to it.
func (f folder) claim() (lock io.Closer, err error) {
	if err := os.MkdirAll(string(f), privateFolder); err != nil {
		return nil, err
	}
	if err := os.Chmod(string(f), privateFolder); err != nil {
		return nil, err
	}
	return lockedfile.OpenFile(f.path(lockName), os.O_RDWR|os.O_CREATE, privateFile)
}

// saveIndex replaces the index, and then deletes the backups that it does not name.
func (f folder) saveIndex(i index) error {
	i.Kind = indexKind
	err := writeWhole(f.path(indexName), func(out io.Writer) error {
		_, err := out.Write(encode.JSON(i))
		return err
	})
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(string(f))
	for _, e := range entries {
		isNamed := func(m *manifest) bool { return m != nil && m.ID == e.Name() }
		if e.IsDir() && backupName.MatchString(e.Name()) && !isNamed(i.Complete) && !isNamed(i.Unfinished) {
			err = errors.Join(err, removeFiles(f.path(e.Name()), fileName.MatchString))
			_ = os.Remove(f.path(e.Name())) // It stays if someone has put a file of their own in it.
		}
	}
	return errors.Join(err, removeFiles(string(f), func(string) bool { return false }))
}

// removeFiles deletes a folder's unwanted files, and the drafts that a killed backup left there.
func removeFiles(dir string, unwanted func(name string) bool) error {
	entries, err := os.ReadDir(dir)
	for _, e := range entries {
		if unwanted(e.Name()) || strings.HasPrefix(e.Name(), draftPrefix) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, e.Name())))
		}
	}
	return err
}

// writeWhole makes a private file that appears whole or not at all.
func writeWhole(name string, fill func(io.Writer) error) error {
	draft, err := os.CreateTemp(filepath.Dir(name), draftPrefix)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(fill(draft), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), name)
}

func newBackupID() string { return "backup-" + strings.ToLower(rand.Text()[:13]) }
