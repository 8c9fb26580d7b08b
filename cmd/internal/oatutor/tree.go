package oatutor

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"stepwell/cmd/internal/charset"
)

// These are the names at the top of a tree.
const (
	plansFile  = "coursePlans.json"
	skillsFile = "skillModel.json"
	poolFolder = "content-pool"
)

// jsonBytesMax is some twenty times the largest file of the published tree.
const jsonBytesMax = 32 << 20

// tree reads the files of a content tree.
type tree struct{ files fs.FS }

// read returns a plain file of at most so many bytes. Its errors leave the file's name to the caller.
func (t tree) read(name string, bytesMax int64) ([]byte, error) {
	info, err := fs.Stat(t.files, name)
	switch {
	case err != nil:
		return nil, withoutPath(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("is not a plain file")
	case info.Size() > bytesMax:
		return nil, fmt.Errorf("has more than %d MiB", bytesMax>>20)
	}
	content, err := fs.ReadFile(t.files, name)
	return content, withoutPath(err)
}

func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}

// decode reads a JSON file into a record.
func (t tree) decode(name string, record any) error {
	content, err := t.read(name, jsonBytesMax)
	if err != nil {
		return err
	}
	text, err := charset.NewReader(bytes.NewReader(content), "")
	if err != nil {
		return err
	}
	if content, err = io.ReadAll(text); err != nil {
		return err
	}
	lineAt := func(offset int64) int { return 1 + bytes.Count(content[:min(int(offset), len(content))], []byte("\n")) }
	err = json.Unmarshal(content, record)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: %w", lineAt(syntax.Offset), err)
	}
	if misfit, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := cmp.Or(misfit.Field, "the content")
		return fmt.Errorf("line %d: %s cannot be a JSON %s", lineAt(misfit.Offset), field, misfit.Value)
	}
	return err
}

// folders lists the folders within one, with part2 before part10. A link is listed too, so that a bad one is named.
func (t tree) folders(parent string) ([]string, error) {
	if info, err := fs.Stat(t.files, parent); err == nil && !info.IsDir() {
		return nil, errors.New("is not a folder")
	}
	entries, err := fs.ReadDir(t.files, parent)
	var names []string
	sortKeys := map[string]string{}
	for _, entry := range entries {
		if name := entry.Name(); !entry.Type().IsRegular() && !strings.HasPrefix(name, ".") {
			names = append(names, name)
			sortKeys[name] = digits.ReplaceAllStringFunc(name, func(n string) string { return fmt.Sprintf("%09s", n) })
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(sortKeys[a], sortKeys[b]) })
	return names, withoutPath(err)
}

var digits = regexp.MustCompile(`\d+`)

// plan returns the book that has a name, or else the only one whose name holds it.
func (t tree) plan(name string) (coursePlan, error) {
	var plans []coursePlan
	err := t.decode(plansFile, &plans)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return coursePlan{}, fmt.Errorf("there is no %s, so this is not the top of an OATutor content tree", plansFile)
	case err != nil:
		return coursePlan{}, fmt.Errorf("%s: %w", plansFile, err)
	case len(plans) == 0:
		return coursePlan{}, fmt.Errorf("%s lists no book", plansFile)
	}
	var alike []coursePlan
	for _, plan := range plans {
		if strings.EqualFold(strings.TrimSpace(plan.Name), strings.TrimSpace(name)) {
			return plan, nil
		}
		if strings.Contains(strings.ToLower(plan.Name), strings.ToLower(name)) {
			alike = append(alike, plan)
		}
	}
	switch len(alike) {
	case 0:
		return coursePlan{}, fmt.Errorf("there is no book %q; name one of these with --book:%s", name, listOf(plans))
	case 1:
		return alike[0], nil
	default:
		return coursePlan{}, fmt.Errorf("name one of these books with --book:%s", listOf(alike))
	}
}

func listOf(plans []coursePlan) string {
	var list strings.Builder
	for _, plan := range plans {
		list.WriteString("\n  " + strconv.Quote(plan.Name))
	}
	return list.String()
}
