package api

import (
	"encoding/base64"
	"encoding/json"
	"net/url"
	"strconv"

	"stepwell/domain/encode"
	"stepwell/domain/fault"
)

// Limits on a page of a list.
const (
	PageDefault = 100
	PageMax     = 200
)

type list[T any] struct {
	Items []T     `json:"items"`
	Next  *string `json:"next"`
}

// readPage returns the size of the page that a query asks for, and reads its cursor, if any, into after.
func readPage(query url.Values, after any) (limit int, err error) {
	var problems fault.Problems
	limit = PageDefault
	if query.Has("limit") {
		if limit, err = strconv.Atoi(query.Get("limit")); err != nil || limit < 1 || limit > PageMax {
			problems.Add("limit", fault.OutOfRange, "must be a whole number from 1 to %d", PageMax)
		}
	}
	if text := query.Get("after"); text != "" {
		if cursor, err := base64.RawURLEncoding.DecodeString(text); err != nil || json.Unmarshal(cursor, after) != nil {
			problems.Add("after", fault.Malformed, "must be the value of next from an earlier page of this list")
		}
	}
	return limit, problems.Err()
}

func readFlag(query url.Values, name string, fallback bool) (bool, error) {
	if value := query.Get(name); query.Has(name) && value != "true" && value != "false" {
		return false, fault.Field(name, fault.WrongType, "must be true or false")
	}
	return query.Get(name) == "true" || fallback && !query.Has(name), nil
}

func cursorOf(place any) *string {
	return new(base64.RawURLEncoding.EncodeToString(encode.JSON(place)))
}

// pageOf makes a list of rows that were read with one to spare, which tells whether there are more.
func pageOf[Row, View any](rows []Row, limit int, view func(Row) View, place func(Row) any) list[View] {
	page := list[View]{Items: []View{}}
	if len(rows) > limit {
		rows, page.Next = rows[:limit], cursorOf(place(rows[limit-1]))
	}
	for _, row := range rows {
		page.Items = append(page.Items, view(row))
	}
	return page
}

func asItIs[T any](row T) T { return row }
