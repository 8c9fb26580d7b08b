package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// writeIn writes a file below a root, and makes the folders that it needs.
func writeIn(root *os.Root, name string, content []byte) error {
	if err := root.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return root.WriteFile(name, content, publicMode)
}

// replaceContents puts new files in the place of all that a folder shows, once they are all at hand. Hidden files, such as Git's, stay.
func replaceContents(folder string, fill func(*os.Root) error) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return cannotWrite(folder, err)
	}
	draft, err := os.MkdirTemp(folder, ".stepwell-")
	if err != nil {
		return cannotWrite(folder, err)
	}
	defer os.RemoveAll(draft)
	root, err := os.OpenRoot(draft)
	if err != nil {
		return err
	}
	if err := errors.Join(fill(root), root.Close()); err != nil {
		return err
	}
	if err := forVisible(folder, func(name string) error { return os.RemoveAll(filepath.Join(folder, name)) }); err != nil {
		return err
	}
	return forVisible(draft, func(name string) error { return os.Rename(filepath.Join(draft, name), filepath.Join(folder, name)) })
}

func forVisible(folder string, do func(name string) error) error {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			err = errors.Join(err, do(entry.Name()))
		}
	}
	return err
}
