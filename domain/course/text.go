package course

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/document"
	"stepwell/domain/encode"
	"stepwell/domain/fault"
)

// Text is Markdown for a learner to read, in one language or several.
type Text []Translation

// Translation is a text in one language. A text that names no language has a single one with no Locale.
type Translation struct {
	Locale Locale
	Words  string
}

// Plain returns a text that is the same in every language.
func Plain(words string) Text { return Text{{Words: words}} }

// In returns the text in the first of the locales that it has, or in a close one.
func (t Text) In(locales ...Locale) string { return t.Pick(locales...).Words }

// Pick returns the translation that In reads.
func (t Text) Pick(locales ...Locale) Translation {
	if len(t) == 0 {
		return Translation{}
	}
	for _, want := range locales {
		i := slices.IndexFunc(t, func(tr Translation) bool { return tr.Locale == want })
		if i < 0 {
			// Translations are sorted, so the bare language is found before any of its regions.
			i = slices.IndexFunc(t, func(tr Translation) bool { return tr.Locale.Language() == want.Language() })
		}
		if i >= 0 {
			return t[i]
		}
	}
	return t[0]
}

// DecodeFrom implements document.Decodable.
func (t *Text) DecodeFrom(d *document.Decoder, path string, value gjson.Result) {
	if !value.IsObject() {
		var words string
		d.Decode(path, value, &words)
		if strings.TrimSpace(words) != "" {
			*t = Plain(words)
		}
		return
	}
	var byTag map[string]string
	d.Decode(path, value, &byTag)
	byLocale := map[Locale]string{}
	for _, tag := range slices.Sorted(maps.Keys(byTag)) {
		locale, err := ParseLocale(tag)
		switch {
		case err != nil:
			d.AddError(document.Key(path, tag), err)
		case byLocale[locale] != "":
			d.Add(document.Key(path, tag), fault.Duplicate, "is given twice")
		case strings.TrimSpace(byTag[tag]) != "":
			byLocale[locale] = byTag[tag]
		}
	}
	*t = translations(byLocale)
}

func translations(byLocale map[Locale]string) Text {
	var t Text
	for _, locale := range slices.Sorted(maps.Keys(byLocale)) {
		t = append(t, Translation{Locale: locale, Words: byLocale[locale]})
	}
	return t
}

// MarshalJSON implements json.Marshaler.
func (t Text) MarshalJSON() ([]byte, error) {
	if len(t) == 1 && t[0].Locale == "" {
		return encode.JSON(t[0].Words), nil
	}
	byLocale := map[Locale]string{}
	for _, tr := range t {
		byLocale[tr.Locale] = tr.Words
	}
	return encode.JSON(byLocale), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (t *Text) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		*t = Plain(gjson.ParseBytes(data).Str)
		return nil
	}
	var byLocale map[Locale]string
	err := json.Unmarshal(data, &byLocale)
	*t = translations(byLocale)
	return err
}
