package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"stepwell/cmd/internal/coursefolder"
)

// importedCourseName is the file of a course folder that holds an imported course.
const importedCourseName = "course.json"

// importedFolder is what an import puts in a course's folder: one course file, and the files that its texts show.
type importedFolder struct {
	folder  string
	name    string // The name of the course file.
	content []byte
	files   map[string][]byte
}

// checksumFile lies hidden beside an imported file, and tells the next import whether someone has worked on that.
var checksumFile = fileKind{name: "the checksum of an import", mode: publicMode, recognises: startsLike(`[0-9a-f]{64}\n\z`)}

func checksum(content []byte) []byte { return fmt.Appendf(nil, "%x\n", sha256.Sum256(content)) }

// plannedFile is a file that is yet to be written.
type plannedFile struct {
	path    string
	kind    fileKind
	content []byte
}

// save writes nothing unless it can write everything without replacing someone's work.
func (f importedFolder) save(con console) error {
	if err := f.checkNoOtherCourse(); err != nil {
		return err
	}
	planned := f.plan()
	for _, file := range planned {
		if _, err := os.Lstat(file.path); errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err := file.kind.check(file.path); err != nil {
			return err
		}
	}
	for _, file := range planned {
		if err := os.MkdirAll(filepath.Dir(file.path), 0o755); err != nil {
			return cannotWrite(file.path, err)
		}
		if err := file.kind.save(con, file.path, file.content); err != nil {
			return err
		}
	}
	return nil
}

// plan lists the files in an order that lets an interrupted import be run again.
func (f importedFolder) plan() []plannedFile {
	var planned []plannedFile
	for _, name := range slices.Sorted(maps.Keys(f.files)) {
		content := f.files[name]
		kind := fileKind{name: "the imported file of that name", mode: publicMode, recognises: hasChecksum(checksum(content))}
		planned = append(planned, plannedFile{filepath.Join(f.folder, "files", name), kind, content})
	}
	checksumPath := filepath.Join(f.folder, "."+f.name+".sha256")
	earlier := readEarlier(checksumPath, func(file io.Reader) []byte {
		sum, _ := io.ReadAll(io.LimitReader(file, 1<<10)) // An unreadable checksum matches nothing.
		return sum
	})
	isUntouched := hasChecksum(earlier, checksum(f.content))
	untouched := fileKind{name: "as an earlier import left it", mode: publicMode, recognises: isUntouched}
	return append(planned,
		plannedFile{filepath.Join(f.folder, f.name), untouched, f.content},
		plannedFile{checksumPath, checksumFile, checksum(f.content)},
	)
}

// hasChecksum recognises a file that has one of some checksums.
func hasChecksum(sums ...[]byte) func(io.Reader) bool {
	return func(file io.Reader) bool {
		hash := sha256.New()
		_, err := io.Copy(hash, file)
		sum := fmt.Appendf(nil, "%x\n", hash.Sum(nil))
		return err == nil && slices.ContainsFunc(sums, func(s []byte) bool { return bytes.Equal(s, sum) })
	}
}

// checkNoOtherCourse keeps a whole course out of a folder that has one, since the two would be read as one.
// Files that were added beside an earlier import are welcome.
func (f importedFolder) checkNoOtherCourse() error {
	if _, err := os.Stat(filepath.Join(f.folder, f.name)); err == nil || f.name != importedCourseName {
		return nil
	}
	hasCourse, err := coursefolder.HasCourse(f.folder)
	if hasCourse {
		return fmt.Errorf("%s has course files already; choose a new folder", f.folder)
	}
	return err
}
