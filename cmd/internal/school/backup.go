package school

import (
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"slices"
	"sync/atomic"

	"github.com/tidwall/gjson"

	"stepwell/cmd/internal/remote"
	"stepwell/domain/calendar"
)

const (
	rosterTable  = "learners"
	coursesTable = "courses"
	// resumeWithin is the age up to which an unfinished backup is carried on. An older one is begun anew.
	resumeWithin = calendar.Day
)

// description is what the service says of its school.
type description struct {
	ID     string        `json:"id"`
	Format int           `json:"format"`
	Now    calendar.Time `json:"now"`
	Tables []string      `json:"tables"`
}

// BackUp writes the school into the folder, or carries on with a backup that was cut short there.
func (t Transfer) BackUp(ctx context.Context) (Summary, error) {
	dir := folder(t.Folder)
	if _, err := dir.readIndex(); err != nil {
		return Summary{}, fmt.Errorf("%w; name a new or empty folder", err)
	}
	var school description
	if _, err := t.Client.Call(ctx, http.MethodGet, remote.Path("school"), nil, &school); err != nil {
		return Summary{}, err
	}
	lock, err := dir.claim()
	if err != nil {
		return Summary{}, err
	}
	defer lock.Close()
	current, err := begin(dir, school, t.Client.Origin())
	if err != nil {
		return Summary{}, err
	}
	b := backup{Transfer: t, manifest: current, dir: folder(dir.path(current.ID))}
	if err := b.fill(ctx, school.Tables); err != nil {
		return Summary{}, err
	}
	return Summary{TakenAt: current.TakenAt, Counts: current.Counts}, dir.saveIndex(index{School: school.ID, Complete: current})
}

// begin returns the unfinished backup to work on, once the index names it.
func begin(dir folder, school description, source string) (*manifest, error) {
	found, err := dir.readIndex()
	if err != nil {
		return nil, err
	}
	if found.School != "" && found.School != school.ID {
		return nil, fmt.Errorf("%s holds a backup of another school than the one at %s; name another folder", dir, source)
	}
	found.School = school.ID
	last := found.Unfinished
	if last == nil || last.Source != source || last.Format != school.Format || school.Now.Since(last.TakenAt) > resumeWithin {
		found.Unfinished = &manifest{ID: newBackupID(), Format: school.Format, Source: source, TakenAt: school.Now}
	}
	if err := dir.saveIndex(found); err != nil {
		return nil, err
	}
	return found.Unfinished, os.MkdirAll(dir.path(found.Unfinished.ID), privateFolder)
}

// backup is one run of a backup.
type backup struct {
	Transfer
	manifest *manifest
	// dir is the backup's own folder.
	dir folder
}

// fill writes the files, and lists them in the manifest. The school goes on working meanwhile, so it is read
// in the reverse of the order of a restore. Whatever a record rests on is then read after it, and is there.
func (b backup) fill(ctx context.Context, tables []string) error {
	learners, err := b.saveLearners(ctx)
	if err != nil {
		return err
	}
	m := b.manifest
	m.Learners = len(learners)
	courses := map[string]bool{}
	for i, table := range slices.Backward(tables) {
		switch table {
		case rosterTable:
			continue
		case filesTable:
			err = b.saveCourseFiles(ctx)
		case coursesTable:
			err = b.saveTable(ctx, table, func(row gjson.Result) {
				courses[row.Get("id").Str] = true
				m.Versions++
			})
		default:
			err = b.saveTable(ctx, table, func(gjson.Result) {})
		}
		if err != nil {
			return err
		}
		b.Progress("Tables", len(tables)-i, len(tables))
	}
	m.Courses = len(courses)
	m.Tables, err = b.list(tables, func(table string) header { return header{Table: table} })
	if err != nil {
		return err
	}
	m.Objects, err = b.list(learners, func(id string) header { return header{Learner: id} })
	return err
}

func (b backup) list(subjects []string, headerOf func(string) header) ([]entry, error) {
	entries := make([]entry, len(subjects))
	for i, subject := range subjects {
		name := headerOf(subject).name()
		checksum, err := checksumOf(b.dir.path(name))
		if err != nil {
			return nil, err
		}
		entries[i] = entry{Name: name, SHA256: checksum}
	}
	return entries, nil
}

// saveTable writes a table's file, and shows each row to see.
func (b backup) saveTable(ctx context.Context, table string, see func(row gjson.Result)) error {
	h := header{Table: table}
	if !fileName.MatchString(h.name()) {
		return fmt.Errorf("the service lists a table %q, which is no name that Stepwell gives", table)
	}
	return writeWhole(b.dir.path(h.name()), func(out io.Writer) error {
		if err := writeHeader(out, h); err != nil {
			return err
		}
		for p, err := range remote.Pages[remote.RawPage](ctx, b.Client, http.MethodGet, h.route(), nil) {
			if err != nil {
				return err
			}
			for _, row := range p.Get("items").Array() {
				see(row)
			}
			if err := writeLine(out, p.Raw); err != nil {
				return err
			}
		}
		return nil
	})
}

// saveLearners writes the roster and a file for each learner on it, and returns their ids. A second pass
// catches up with what changed during the first. There is another for as long as learners are erased during one.
func (b backup) saveLearners(ctx context.Context) ([]string, error) {
	for pass := 1; ; pass++ {
		enrolled := roster{}
		if err := b.saveTable(ctx, rosterTable, enrolled.add); err != nil {
			return nil, err
		}
		if err := b.removeUnlisted(enrolled); err != nil {
			return nil, err
		}
		ids := slices.Sorted(maps.Keys(enrolled))
		wanted := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return b.isUpToDate(id, enrolled) })
		stage, total := "Learners", len(ids)
		if pass > 1 {
			stage, total = "Learners who changed meanwhile", len(wanted)
		}
		someGone, err := b.saveEach(ctx, wanted, enrolled, func(left int) { b.Progress(stage, total-left, total) })
		if err != nil {
			return nil, err
		}
		if len(wanted) == 0 || pass > 1 && !someGone {
			return ids, nil
		}
	}
}

// removeUnlisted deletes the files of learners who are not on the roster.
func (b backup) removeUnlisted(enrolled roster) error {
	kept := map[string]bool{header{Table: rosterTable}.name(): true}
	for id := range enrolled {
		kept[header{Learner: id}.name()] = true
	}
	return removeFiles(string(b.dir), func(name string) bool { return fileName.MatchString(name) && !kept[name] })
}

func (b backup) isUpToDate(id string, enrolled roster) bool {
	h, err := readHeader(b.dir.path(header{Learner: id}.name()))
	return err == nil && h.Stamp == enrolled.stamp(id, h.Named)
}

// saveEach writes these learners' files, and reports whether any of them had no record.
func (b backup) saveEach(ctx context.Context, ids []string, enrolled roster, report func(left int)) (bool, error) {
	var someGone atomic.Bool
	left := len(ids)
	for batch := range slices.Chunk(ids, batchSize) {
		err := sideBySide(ctx, batch, func(ctx context.Context, id string) error {
			hasRecord, err := b.saveLearner(ctx, id, enrolled)
			if err != nil {
				return fmt.Errorf("learner %q: %w", id, err)
			}
			if !hasRecord {
				someGone.Store(true)
			}
			return nil
		})
		if err != nil {
			return false, err
		}
		left -= len(batch)
		report(left)
	}
	return someGone.Load(), nil
}

func (b backup) saveLearner(ctx context.Context, id string, enrolled roster) (hasRecord bool, err error) {
	h := header{Learner: id}
	err = writeWhole(b.dir.path(h.name()), func(out io.Writer) error {
		for p, err := range remote.Pages[remote.RawPage](ctx, b.Client, http.MethodGet, h.route(), nil) {
			if err != nil {
				return err
			}
			if isFirst := h.Stamp == ""; isFirst {
				hasRecord = p.Get("backup").Exists()
				for _, other := range p.Get("named").Array() {
					h.Named = append(h.Named, other.Str)
				}
				h.Stamp = enrolled.stamp(id, h.Named)
				if err := writeHeader(out, h); err != nil {
					return err
				}
			}
			if err := writeLine(out, p.Raw); err != nil {
				return err
			}
		}
		return nil
	})
	return hasRecord, err
}
