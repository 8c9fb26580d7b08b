// Package paging reads from a query which page of a list, or which part of a long file, is wanted,
// and writes the cursors that lead to the next.
package paging

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"net/url"
	"strconv"

	"stepwell/domain/encode"
	"stepwell/domain/fault"
)

const (
	limitDefault = 100
	// LimitMax is the most items that a page may hold.
	LimitMax = 200
)

// Page is one page of a list. Next is nil on the last.
type Page[Item any] struct {
	Items []Item  `json:"items"`
	Next  *string `json:"next"`
}

// Read returns the size of the page that a query asks for. If it has a cursor, Read decodes that into after.
func Read(query url.Values, after any) (limit int, err error) {
	var problems fault.Problems
	limit = limitDefault
	if query.Has("limit") {
		limit, err = strconv.Atoi(query.Get("limit"))
		if err != nil || limit < 1 || limit > LimitMax {
			problems.Add("limit", fault.OutOfRange, "must be a whole number from 1 to %d", LimitMax)
		}
	}
	if !IsFirst(query) && decodeCursor(query.Get("after"), after) != nil {
		problems.Add("after", fault.Malformed, "must be the value of next from an earlier page of this list")
	}
	return limit, problems.Err()
}

// ReadPart decodes into after which part of a long file a query asks for.
func ReadPart(query url.Values, after any) error {
	_, flagErr := ReadFlag(query, "parts", false)
	_, cursorErr := Read(query, after)
	return cmp.Or(flagErr, cursorErr)
}

// ForeignPart refuses a cursor that can be decoded, but names no part of this file.
func ForeignPart() error {
	return fault.Field("after", fault.Malformed, "must come from the part before")
}

// IsFirst reports whether a query asks for the start of a list or a file.
func IsFirst(query url.Values) bool { return query.Get("after") == "" }

// ReadFlag returns a parameter that is true or false, or the fallback if it is absent.
func ReadFlag(query url.Values, name string, fallback bool) (bool, error) {
	if !query.Has(name) {
		return fallback, nil
	}
	value := query.Get(name)
	if value != "true" && value != "false" {
		return false, fault.Field(name, fault.WrongType, "must be true or false")
	}
	return value == "true", nil
}

// Cursor encodes a place in a list, for Read to decode.
func Cursor(place any) *string {
	return new(base64.RawURLEncoding.EncodeToString(encode.JSON(place)))
}

func decodeCursor(cursor string, place any) error {
	decoded, err := base64.RawURLEncoding.DecodeString(cursor)
	if err != nil {
		return err
	}
	return json.Unmarshal(decoded, place)
}

// Of makes a page of rows that were read with one to spare, which tells whether there are more.
func Of[Row any](rows []Row, limit int, placeOf func(Row) any) Page[Row] {
	if len(rows) > limit {
		return Page[Row]{Items: rows[:limit], Next: Cursor(placeOf(rows[limit-1]))}
	}
	return Page[Row]{Items: append([]Row{}, rows...)}
}
