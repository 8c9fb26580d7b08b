package d1

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/document"
	"stepwell/domain/fault"
)

// pageBytesMax ends a page of rows, so that with its last row it stays within what D1 takes as one parameter.
const pageBytesMax = 256 << 10

func (t Table) columns() []column { return slices.Concat(t.key, t.rest) }

// listOf puts each column's name into a pattern, and joins the results with commas.
func listOf(columns []column, pattern string) string {
	parts := make([]string, len(columns))
	for i, c := range columns {
		parts[i] = fmt.Sprintf(pattern, c.name)
	}
	return strings.Join(parts, ", ")
}

// Key is the primary key of a row, by column.
type Key map[string]json.RawMessage

func (t Table) keyOf(row string) Key {
	key := Key{}
	for _, c := range t.key {
		key[c.name] = json.RawMessage(gjson.Get(row, c.name).Raw)
	}
	return key
}

// Rows returns a page of a table's rows as JSON objects, and the key to go on after, or nil at the end.
func (s School) Rows(ctx context.Context, t Table, after Key) (page []json.RawMessage, next Key, err error) {
	key := listOf(t.key, "%s")
	condition := cmp.Or(t.backedUp, "true")
	var args []any
	if after != nil {
		condition += fmt.Sprintf(` AND (%s) > (%s)`, key, listOf(t.key, "?1 ->> '%s'"))
		args = append(args, jsonText(after))
	}
	var rows []string
	err = s.db.query(ctx, fmt.Sprintf(`SELECT json_object(%s) AS item FROM %s WHERE %s ORDER BY %s LIMIT %d`,
		listOf(t.columns(), "'%[1]s', %[1]s"), t.Name, condition, key, t.rowsMax), args, each(&rows))
	if err != nil {
		return nil, nil, err
	}
	page = []json.RawMessage{}
	bytes := 0
	for _, row := range rows {
		page = append(page, json.RawMessage(row))
		bytes += len(row)
		if bytes > pageBytesMax || len(page) == t.rowsMax {
			return page, t.keyOf(row), nil
		}
	}
	return page, nil, nil
}

// AddRows writes a page that Rows gave, whole or not at all.
func (s School) AddRows(ctx context.Context, t Table, page []json.RawMessage) error {
	if err := t.check(page); err != nil {
		return err
	}
	statement := fmt.Sprintf(`INSERT INTO %s (%s) SELECT %s FROM json_each(?) AS item WHERE %s ON CONFLICT DO %s`,
		t.Name, listOf(t.columns(), "%s"), listOf(t.columns(), "item.value ->> '%s'"),
		cmp.Or(t.restored, "true"), cmp.Or(t.onConflict, "NOTHING"))
	return s.db.exec(ctx, statement, jsonText(page))
}

func (t Table) check(page []json.RawMessage) error {
	if len(page) > t.rowsMax {
		return fault.Field("items", fault.TooMany, "may have at most %d rows", t.rowsMax)
	}
	columns := t.columns()
	for i, row := range page {
		for _, c := range columns {
			if gjson.GetBytes(row, c.name).Type != c.kind {
				path := document.Key(document.Index("items", i), c.name)
				return fault.Field(path, fault.WrongType, "must be a %s", strings.ToLower(c.kind.String()))
			}
		}
	}
	return nil
}
