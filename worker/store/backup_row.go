package store

import (
	"errors"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// backupRow is a line of a backup. Its cells stay as JSON until they are wanted, since checking a backup needs few of them.
type backupRow struct {
	table string
	cells []string
}

func (r backupRow) raw(column string) string {
	return r.cells[slices.Index(backupColumns[r.table], column)]
}

func (r backupRow) cell(column string) gjson.Result { return gjson.Parse(r.raw(column)) }

var errNoRow = errors.New("a row is not a JSON list of texts, numbers and nulls")

// splitLine reads a line in one pass. In Wasm, encoding/json took longer over a history than a request may last.
func splitLine(line string) (backupRow, error) {
	rest, opens := strings.CutPrefix(strings.TrimSpace(line), "[")
	if !opens {
		return backupRow{}, errNoRow
	}
	var cells []string
	for more := true; more; {
		rest = strings.TrimSpace(rest)
		cell := rest[:cellLength(rest)]
		if cell == "" {
			return backupRow{}, errNoRow
		}
		cells = append(cells, cell)
		rest, more = strings.CutPrefix(strings.TrimSpace(rest[len(cell):]), ",")
	}
	if rest != "]" {
		return backupRow{}, errNoRow
	}
	row := backupRow{table: gjson.Parse(cells[0]).Str, cells: cells[1:]}
	if len(row.cells) == 0 || len(row.cells) != len(backupColumns[row.table]) {
		return backupRow{}, errors.New("a row fits no table")
	}
	return row, nil
}

// cellLength returns the length of the text, number or null that some JSON begins with, or 0 if it begins with none.
func cellLength(json string) int {
	if strings.HasPrefix(json, "null") {
		return len("null")
	}
	if !strings.HasPrefix(json, `"`) {
		return len(json) - len(strings.TrimLeft(json, "0123456789+-.eE"))
	}
	for i := 1; i < len(json); i++ {
		switch json[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return 0
}
