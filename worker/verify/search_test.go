package verify

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"
	"pgregory.net/rapid"

	"stepwell/domain/course"
)

// wantAsCascadia holds the search against Cascadia's own, which is right but can be slow.
func wantAsCascadia(t interface{ Fatalf(string, ...any) }, text, page string) {
	reference, err := cascadia.ParseGroup(text)
	if err != nil {
		return
	}
	sel, err := parseSelector(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	tree, _ := html.Parse(strings.NewReader(page))
	want := slices.DeleteFunc(cascadia.QueryAll(tree, reference), func(n *html.Node) bool { return n.Type != html.ElementNode })
	if got, err := findAll(sel, tree, len(page)); err != nil || !slices.Equal(got, want) {
		t.Fatalf("%q finds %d elements in %q, want %d: %v", text, len(got), page, len(want), err)
	}
}

var simpleSelectors = []string{
	"", "", "", ".a", `.\61 `, "#b", `[title="]) ,"]`, "[title#=([ ],)$]", "[ class ~= A i ]", ":empty", ":root", ":lang(vi)", ":disabled",
	":first-child", ":LAST-child", ":only-child", ":first-of-type", ":last-of-type", ":only-of-type", ":nth-child(2)", ":nth-child(odd)",
	":nth-last-child(-n + 2)", ":nth-of-type(2n-1)", ":nth-last-of-type(n+2)", `:contains("x")`, ":containsOwn(x)", ":matches((x|y)$)",
}

func drawSelector(t *rapid.T, depth int) string {
	pick := func(options ...string) string { return rapid.SampledFrom(options).Draw(t, "part") }
	var text strings.Builder
	for i := range rapid.IntRange(1, 3).Draw(t, "steps") {
		if i > 0 {
			text.WriteString(pick(" ", ">", " + ", "~", ", ", " /* > */ "))
		}
		text.WriteString(pick("*", "*", "div", "P", "body") + pick(simpleSelectors...))
		if depth > 0 && rapid.Bool().Draw(t, "nests") {
			text.WriteString(pick(":not(", ":HAS( ", ":haschild(") + drawSelector(t, depth-1) + pick(")", " )"))
		}
	}
	return text.String()
}

func TestASearchFindsWhatCascadiaFinds(t *testing.T) {
	t.Parallel()
	pieces := rapid.SampledFrom([]string{
		"<div>", "<div class=a lang=vi>", "</div>", "</div>", "<p>", "<p id=b>", "</p>", `<p title="]) ,">`, "x", " ", "<!-- -->",
		"<fieldset disabled>", "<input>",
	})
	rapid.Check(t, func(t *rapid.T) {
		page := "<!doctype html>" + strings.Join(rapid.SliceOfN(pieces, 10, 40).Draw(t, "page"), "")
		for range 10 {
			text := drawSelector(t, 2)
			if _, err := cascadia.ParseGroup(text); err != nil {
				t.Fatalf("%q: %v", text, err)
			}
			wantAsCascadia(t, text, page)
		}
	})
}

func FuzzSelector(f *testing.F) {
	for _, simple := range simpleSelectors {
		f.Add("div:has(p" + simple + ") > *|*:not(a, b)~p *|* ")
	}
	f.Fuzz(func(t *testing.T, text string) {
		wantAsCascadia(t, text, `<div class=a><p>x</p> <p id=b></p><div><p></div></div>`)
	})
}

func TestASelectorIsMarkedOnALargePageOrLeftToAMentor(t *testing.T) {
	t.Parallel()
	wide := strings.Repeat("<h2></h2>", 16_000)
	deep := strings.Repeat("<div>", 400) + strings.Repeat("word ", 20_000)
	copied := `<p><b class="` + strings.Repeat("a ", 20_000) + `">` + strings.Repeat("<p>x", 2000)
	for _, c := range []struct{ selector, page, want string }{
		{"body:has(h1) h2", wide, unmet},
		{"body:has(h1) h2", wide + "<h1>", met},
		{"h1 ~ h2 ~ h2 ~ h2", wide, unmet},
		{"h2:nth-last-of-type(16000n+16000)", wide, met},
		{"p div div div div div", deep, unmet},
		{"body:contains(word)", deep, met},
		{"div:contains(missing)", deep, toMentor},
		{"b.missing", copied, toMentor},
		{strings.Repeat("h1,", 300) + "h1", wide, toMentor},
	} {
		if got := fate(inspect(t, serving("text/html", c.page), course.Check{Type: course.Selector, Selector: c.selector})); got != c.want {
			t.Errorf("%.40s is %s, want %s", c.selector, got, c.want)
		}
	}
}

// BenchmarkCheck inspects pages of two sizes. The time for each byte should be the same in both.
func BenchmarkCheck(b *testing.B) {
	selector := func(text string) course.Check { return course.Check{Type: course.Selector, Selector: text} }
	const empty, prose = "<h2></h2>", "<p>a a b "
	for _, c := range []struct {
		name, start, piece string
		check              course.Check
	}{
		{"plain", "", empty, selector("h1")},
		{"has", "", empty, selector("body:has(h1) h2")},
		{"siblings", "", empty, selector("h1 ~ h2 ~ h2")},
		{"place", "", empty, selector("h2:nth-last-of-type(2n) p")},
		{"text", "", empty, selector("body:contains(x) h2")},
		{"deep", strings.Repeat("<div>", 400), empty, selector("p div div h2")},
		{"scripted", "<script></script>" + strings.Repeat("<div>", 400), "<a id=a></a>", selector("h1")},
		{"contains", "", prose, contains("a a a")},
		{"contains in one word", "", "aaaaaaaá", contains("aab")},
		{"contains in accents", "a", "\u0301\u0323\u0301\u0323", contains("aab")},
		{"matches", "", prose, course.Check{Type: course.Matches, Pattern: `(a+ )*.*c`}},
		{"words", "", prose, course.Check{Type: course.Words, Min: 10}},
	} {
		for _, count := range []int{4000, 16_000} {
			b.Run(fmt.Sprintf("%s/%d", c.name, count), func(b *testing.B) {
				page := c.start + strings.Repeat(c.piece, count)
				b.SetBytes(int64(len(page)))
				for b.Loop() {
					inspect(b, serving("text/html", page), c.check)
				}
			})
		}
	}
}
