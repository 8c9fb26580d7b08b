package school

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"os"

	"stepwell/cmd/internal/remote"
	"stepwell/domain/encode"
)

// header is a file's first line. Each line after it is one reply of the service, which a restore sends back as it is.
type header struct {
	// One of Table and Learner is set.
	Table   string `json:"table,omitempty"`
	Learner string `json:"learner,omitempty"`
	// Named holds the other learners whom this one's records name.
	Named []string `json:"named,omitempty"`
	// Stamp is the roster's stamp for them all, from before the learner was read.
	Stamp string `json:"stamp,omitempty"`
}

// route returns where the file's content comes from and goes to.
func (h header) route() string {
	if h.Table != "" {
		return remote.Path("school", "tables", h.Table)
	}
	return remote.Path("school", "learners", h.Learner)
}

// name returns the file's name. An id may be no valid name, or differ from another only in case, so a digest stands for it.
func (h header) name() string {
	if h.Table != "" {
		return "table-" + h.Table + ".jsonl"
	}
	return "learner-" + digestOf(h.Learner) + ".jsonl"
}

func digestOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:16])
}

func writeHeader(out io.Writer, h header) error { return writeLine(out, string(encode.JSON(h))) }

func writeLine(out io.Writer, line string) error {
	_, err := io.WriteString(out, line+"\n")
	return err
}

func readHeader(name string) (h header, err error) {
	file, err := os.Open(name)
	if err != nil {
		return h, err
	}
	defer file.Close()
	err = json.NewDecoder(file).Decode(&h)
	return h, err
}

// eachPage calls take with each page of a file, and holds only one at a time.
func eachPage(name string, take func(h header, page []byte) error) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	lines := json.NewDecoder(file)
	var h header
	if err := lines.Decode(&h); err != nil {
		return err
	}
	for {
		var line json.RawMessage
		err := lines.Decode(&line)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if err := take(h, line); err != nil {
			return err
		}
	}
}

func checksumOf(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return hex.EncodeToString(sum.Sum(nil)), err
}
