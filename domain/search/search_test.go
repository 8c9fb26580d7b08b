package search_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"stepwell/domain/search"
)

var entries = []search.Entry{
	{Title: "When do I change the oil?", Text: "Every year."},
	{Title: "How do I change the oil?", Text: "Drain it."},
	{Title: "My pictures do not show", Text: "Check their names."},
	{Title: "Где найти сертификат?", Text: "В профиле."},
	{Title: "Làm sao đổi mật khẩu?", Text: "Vào Hồ sơ."},
}

func TestSearch(t *testing.T) {
	index := search.NewIndex(entries)
	for query, want := range map[string][]int{
		"how is oil changed":   {1, 0},
		"when is oil changed":  {0, 1},
		"the image won't load": {2},
		"нет сертификата":      {3},
		"toi quen mat khau":    {4},
		"how do I":             nil,
		"":                     nil,
	} {
		var got []int
		for _, match := range index.Search(query) {
			got = append(got, match.Entry)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", query, got, want)
		}
	}
}

func TestALongIndexCountsWordsAndPairsInEveryEntry(t *testing.T) {
	long := slices.Repeat([]search.Entry{{Title: "Red fox", Text: strings.Repeat("grey hen ", 5000)}}, 8)
	long[6].Title = "Fox red"
	matches := search.NewIndex(long).Search("red fox hen")
	if len(matches) != len(long) || matches[7].Entry != 6 {
		t.Fatalf("%+v", matches)
	}
	for _, m := range matches[:7] {
		if m.Score != matches[0].Score || m.Repeats != 5000 || m.SharedWords != 3 {
			t.Errorf("%+v differs from %+v", m, matches[0])
		}
	}
}

func FuzzRank(f *testing.F) {
	f.Add("Как дела?", "one two two", "дела two two")
	f.Fuzz(func(t *testing.T, title, text, query string) {
		index := search.NewIndex(slices.Concat(entries, []search.Entry{{Title: title, Text: text}}))
		isShare := func(x float64) bool { return 0 <= x && x < 1.001 }
		for _, m := range index.Rank(query) {
			if !isShare(m.Covers) || !isShare(m.Fits) || m.Score <= 0 || math.IsNaN(m.Score) {
				t.Fatalf("%+v", m)
			}
		}
	})
}
