package remote

import (
	"context"
	"io"
	"iter"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/tidwall/gjson"
)

// Cursor is embedded by a reply that may be one page of several.
type Cursor struct {
	Next string `json:"next,omitempty"`
}

func (c Cursor) next() string { return c.Next }

// RawPage is a reply that is kept as it came.
type RawPage struct {
	Cursor
	gjson.Result
}

// UnmarshalJSON implements json.Unmarshaler.
func (p *RawPage) UnmarshalJSON(data []byte) error {
	p.Result = gjson.ParseBytes(data)
	p.Next = p.Get("next").Str
	return nil
}

// Pages repeats a call with each page's cursor. It ends after the last page, or the first error.
func Pages[Page interface{ next() string }](ctx context.Context, c *Client, method, path string, body any) iter.Seq2[Page, error] {
	return func(yield func(Page, error) bool) {
		target := path
		for {
			var page Page
			_, err := c.Call(ctx, method, target, body, &page)
			wantsMore := yield(page, err)
			if !wantsMore || err != nil || page.next() == "" {
				return
			}
			target = withParameter(path, "after", page.next())
		}
	}
}

// List returns the items of every page of a list.
func List[Item any](ctx context.Context, c *Client, path string) ([]Item, error) {
	type page struct {
		Cursor
		Items []Item `json:"items"`
	}
	items := []Item{}
	for p, err := range Pages[page](ctx, c, http.MethodGet, path, nil) {
		if err != nil {
			return nil, err
		}
		items = append(items, p.Items...)
	}
	return items, nil
}

var nextPart = regexp.MustCompile(`[?&]after=([\w-]+)>; rel="next"`)

// Download writes a file of any length. Each part is a request of its own, so a fault costs only that part.
func (c *Client) Download(ctx context.Context, path string, out io.Writer) error {
	path = withParameter(path, "parts", "true")
	target := path
	for {
		part, err := c.send(ctx, http.MethodGet, target, nil)
		if err != nil {
			return err
		}
		if _, err := out.Write(part.body); err != nil {
			return err
		}
		link := nextPart.FindStringSubmatch(part.header.Get("Link"))
		if link == nil {
			return nil
		}
		target = withParameter(path, "after", link[1])
	}
}

func withParameter(path, name, value string) string {
	if strings.Contains(path, "?") {
		return path + "&" + name + "=" + url.QueryEscape(value)
	}
	return path + "?" + name + "=" + url.QueryEscape(value)
}
