package school

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"stepwell/cmd/internal/remote"
	"stepwell/domain/calendar"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("got the error %v, want one with %q", err, part)
	}
}

func backUp(t *testing.T, s *service, dir string) Summary {
	t.Helper()
	s.change(func() { s.failAfter = -1 })
	summary, err := s.transfer(dir).BackUp(t.Context())
	must(t, err)
	return summary
}

// cutShort begins a backup that meets an outage after so many requests.
func cutShort(t *testing.T, s *service, dir string, requests int) {
	t.Helper()
	s.change(func() { s.failAfter = requests })
	if _, err := s.transfer(dir).BackUp(t.Context()); !errors.Is(err, remote.ErrUnavailable) {
		t.Fatalf("the backup ended with %v", err)
	}
}

// restored returns what an empty service is sent.
func restored(t *testing.T, dir string) map[string][]string {
	t.Helper()
	target := newService(t)
	_, err := target.transfer(dir).Restore(t.Context())
	must(t, err)
	return target.received
}

// filesIn returns the content of every file below a folder, by its path.
func filesIn(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, filepath.WalkDir(dir, func(path string, e fs.DirEntry, err error) error {
		if err != nil || e.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		files[path] = string(content)
		return err
	}))
	return files
}

func wantNoTrace(t *testing.T, dir, id string) {
	t.Helper()
	for path, content := range filesIn(t, dir) {
		if strings.Contains(content, id) {
			t.Errorf("%s still holds %s", path, id)
		}
	}
}

func crowd(size int) (ids []string) {
	for i := range size {
		ids = append(ids, fmt.Sprintf("l%03d", i))
	}
	return ids
}

func TestAnyIDGoesThereAndBackInAPrivateFolder(t *testing.T) {
	t.Parallel()
	ids := []string{"ann", "Ann", "ANN", "../../x", `a\b:c*?`, "CON", "end.", "é", "e\u0301", "school.json", strings.Repeat("я", 128)}
	dir := t.TempDir()
	must(t, os.Chmod(dir, 0o755))
	if got := backUp(t, newService(t, ids...), dir).Counts; got != (Counts{Courses: 1, Versions: 2, Learners: len(ids)}) {
		t.Errorf("the backup holds %+v", got)
	}
	must(t, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has the mode %v", path, info.Mode())
		}
		return err
	}))
	received := restored(t, dir)
	for _, id := range ids {
		if parts := received["learners/"+id]; len(parts) != 2 || !strings.Contains(parts[0], "backup") {
			t.Errorf("%q came as %q", id, parts)
		}
	}
}

func TestABackupLeavesOtherFilesAlone(t *testing.T) {
	t.Parallel()
	s := newService(t, "ann")
	for name, complaint := range map[string]string{"notes.txt": "holds other files", indexName: "is not the index"} {
		dir := t.TempDir()
		path := filepath.Join(dir, name)
		must(t, os.WriteFile(path, []byte(`{"school":"mine"}`), 0o644))
		before := filesIn(t, dir)
		_, err := s.transfer(dir).BackUp(t.Context())
		wantError(t, err, complaint)
		_, err = s.transfer(path).BackUp(t.Context())
		wantError(t, err, "is a file")
		if !maps.Equal(filesIn(t, dir), before) {
			t.Errorf("the folder with %s was changed", name)
		}
	}

	dir := t.TempDir()
	backUp(t, s, dir)
	own, _ := filepath.Glob(filepath.Join(dir, "backup-*"))
	notes := []string{filepath.Join(dir, "notes.txt"), filepath.Join(own[0], "notes.txt")}
	for _, path := range notes {
		must(t, os.WriteFile(path, []byte("mine"), 0o644))
	}
	backUp(t, s, dir)
	before := filesIn(t, dir)
	if before[notes[0]] != "mine" || before[notes[1]] != "mine" {
		t.Error("a second backup took someone's notes")
	}

	other := newService(t)
	other.id = ""
	_, err := other.transfer(dir).BackUp(t.Context())
	wantError(t, err, "another school")
	if !maps.Equal(filesIn(t, dir), before) {
		t.Error("an empty deployment's backup took the place of a school's")
	}
}

func TestTheLastCompleteBackupStandsUntilTheNextIsWhole(t *testing.T) {
	t.Parallel()
	s, dir := newService(t, "ann", "bo", "zoe"), t.TempDir()
	cutShort(t, s, dir, 4)
	_, err := newService(t).transfer(dir).Restore(t.Context())
	wantError(t, err, "is not finished")

	backUp(t, s, dir)
	first := restored(t, dir)
	s.change(func() {
		s.erase("zoe")
		s.learners["ann"].seq++
	})
	cutShort(t, s, dir, 6)
	if !maps.EqualFunc(restored(t, dir), first, slices.Equal) {
		t.Error("an unfinished backup changed what is restored")
	}
	backUp(t, s, dir)
	wantNoTrace(t, dir, "zoe")
}

func TestAResumedBackupReadsOnlyWhatIsMissingOrHasChanged(t *testing.T) {
	t.Parallel()
	s, dir := newService(t, crowd(120)...), t.TempDir()
	s.learners["l001"].named = []string{"l000"}
	cutShort(t, s, dir, 150)
	own, _ := filepath.Glob(filepath.Join(dir, "backup-*"))
	must(t, os.WriteFile(filepath.Join(own[0], draftPrefix+"killed"), []byte("l000"), 0o600))
	s.change(func() {
		s.erase("l000")
		s.learners["l002"].seq = 7
	})
	backUp(t, s, dir)
	if got := []int{s.reads["l001"], s.reads["l002"], s.reads["l003"], s.reads["l119"]}; !slices.Equal(got, []int{2, 2, 1, 1}) {
		t.Errorf("the learners were read %v times", got)
	}
	wantNoTrace(t, dir, "l000")
	if got := restored(t, dir)["learners/l002"][0]; !strings.Contains(got, `"seq":7`) {
		t.Errorf("the learner who worked on is %s", got)
	}

	cutShort(t, s, dir, 150)
	s.change(func() { s.now = s.now.Add(2 * calendar.Day) })
	if summary := backUp(t, s, dir); summary.TakenAt != s.now || s.reads["l003"] != 3 {
		t.Errorf("a stale backup was carried on, as of %v", summary.TakenAt)
	}
}

func TestABackupFollowsASchoolThatChangesUnderIt(t *testing.T) {
	t.Parallel()
	s, dir := newService(t, crowd(60)...), t.TempDir()
	s.learners["l001"].named = []string{"l000"}
	s.onRead = func(id string) {
		switch id {
		case "l059":
			s.erase("l000")
			s.learners["newcomer"] = &learner{}
			s.learners["passer-by"] = &learner{}
		case "passer-by":
			s.erase(id)
		case "l002":
			s.learners[id].seq++ // This one never rests.
		}
	}
	if got := backUp(t, s, dir).Learners; got != 60 {
		t.Errorf("the backup has %d learners", got)
	}
	wantNoTrace(t, dir, "l000")
	wantNoTrace(t, dir, "passer-by")
	if restored(t, dir)["learners/newcomer"] == nil {
		t.Error("the newcomer is missing")
	}
}

func TestADamagedBackupSendsNothing(t *testing.T) {
	t.Parallel()
	for complaint, damage := range map[string]func(string) error{
		"lacks":      os.Remove,
		"is damaged": func(name string) error { return os.Truncate(name, 40) },
	} {
		dir, target := t.TempDir(), newService(t)
		backUp(t, newService(t, "ann", "bo"), dir)
		names, _ := filepath.Glob(filepath.Join(dir, "*", "learner-*"))
		must(t, damage(names[1]))
		_, err := target.transfer(dir).Restore(t.Context())
		wantError(t, err, complaint)
		wantError(t, err, names[1])
		if target.progress.ID != "" {
			t.Error("the restore began")
		}
	}
}

func TestARestoreGoesOnFromWhereItStoppedAndOnlyOnce(t *testing.T) {
	t.Parallel()
	dir, target := t.TempDir(), newService(t)
	backUp(t, newService(t, crowd(120)...), dir)
	target.failAfter = 150
	if _, err := target.transfer(dir).Restore(t.Context()); !errors.Is(err, remote.ErrUnavailable) {
		t.Fatalf("the restore ended with %v", err)
	}
	target.change(func() { target.failAfter = -1 })
	for _, duplicate := range []bool{false, true} {
		result, err := target.transfer(dir).Restore(t.Context())
		must(t, err)
		got := target.received
		pages := []int{len(got["tables/learners"]), len(got["learners/l049"]), len(got["learners/l119"])}
		if result.Duplicate != duplicate || len(target.received) != 122 || !slices.Equal(pages, []int{2, 2, 2}) {
			t.Errorf("got %+v, with %d files and the pages %v", result, len(target.received), pages)
		}
	}
}

func TestAFileThatIsReplacedDuringABackupIsReadAgain(t *testing.T) {
	t.Parallel()
	chunk := func(digest string) obj {
		return obj{"course": "a", "name": "x.png", "digest": digest, "bytes": 4, "content": "YWI="}
	}
	torn, whole := []obj{chunk("old"), chunk("new")}, []obj{chunk("new"), chunk("new")}
	s := newService(t)
	s.moreTables = []string{filesTable}
	s.fileRows = func() []obj {
		s.fileRows = func() []obj { return whole }
		return torn
	}
	dir := t.TempDir()
	backUp(t, s, dir)
	if sent := fmt.Sprint(restored(t, dir)["tables/"+filesTable]); strings.Count(sent, "new") != 2 || strings.Contains(sent, "old") {
		t.Errorf("the restore sent %s", sent)
	}

	s.change(func() { s.fileRows = func() []obj { return torn } })
	_, err := s.transfer(dir).BackUp(t.Context())
	wantError(t, err, "kept changing")
}
