package coursefolder

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"stepwell/domain/encode"
)

// originFile is hidden, or it would be read as a part of the course.
const originFile = ".stepwell-origin.json"

// Origin is the published version that a folder was last in step with.
type Origin struct {
	Service string `json:"service"`
	Course  string `json:"course"`
	Version int    `json:"version"`
	// Pulled is the folder's [Fingerprint] as a pull left it.
	Pulled string `json:"pulled,omitempty"`
}

// ReadOrigin returns the zero Origin if the path is not a folder that has one.
func ReadOrigin(path string) (Origin, error) {
	var o Origin
	name := filepath.Join(path, originFile)
	data, err := os.ReadFile(name)
	if !IsFolder(path) || errors.Is(err, fs.ErrNotExist) {
		return o, nil
	}
	if err == nil {
		err = json.Unmarshal(data, &o)
	}
	if err != nil {
		return o, fmt.Errorf("%s cannot be read: %w", name, err)
	}
	return o, nil
}

// Save notes the origin in a folder.
func (o Origin) Save(folder string) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer root.Close()
	return root.WriteFile(originFile, encode.JSON(o), 0o644)
}

// Fingerprint changes with any file of a folder that is not hidden. It is empty if there is none.
func Fingerprint(folder string) (string, error) {
	var sums []byte
	err := walkVisible(folder, func(name string) error {
		content, err := os.ReadFile(filepath.Join(folder, name))
		sums = fmt.Appendf(sums, "%q %x\n", name, sha256.Sum256(content))
		return err
	})
	if err != nil || sums == nil {
		return "", err
	}
	return fmt.Sprintf("%x", sha256.Sum256(sums)), nil
}
