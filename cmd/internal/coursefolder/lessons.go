package coursefolder

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"stepwell/domain/course"
	"stepwell/domain/document"
	"stepwell/domain/fault"
)

var (
	// aboutTheFolder matches the names of the Markdown files that nobody means as lessons.
	aboutTheFolder = regexp.MustCompile(`(?i)^(readme|licen[cs]e|changelog|contributing|notes|todo|sources|credits)\b`)
	// heading matches a line that starts with #, or one that is underlined. The text is in one of its groups.
	heading = regexp.MustCompile(`(?m)^ {0,3}#{1,6}[ \t]+(\S.*?)(?:[ \t]+#+)?[ \t]*$|^(\S.*)\n {0,3}=+[ \t]*$`)
)

// readLessons adds a part for each Markdown file that has front matter, unless a task has taken the file as its body.
func (r *reader) readLessons(bodies map[string]page) {
	for _, name := range r.listing.markdown {
		if _, isTaken := bodies[name]; isTaken {
			continue
		}
		p, err := r.readPage(name)
		switch {
		case p.hasFrontMatter && err != nil:
			r.refuse(name, err)
		case p.hasFrontMatter:
			r.addLesson(p)
		case aboutTheFolder.MatchString(path.Base(name)):
		case err != nil:
			r.refuse(name, err)
		default:
			const message = "this file is not read; to make it a lesson, start it with three lines: ---, indicators: [SKILL] and ---"
			r.warnings.Append(fault.Problem{File: r.pathOf(name), Line: 1, Code: fault.Misplaced, Message: message})
		}
	}
	// The order of the tasks is that of the files' names, whichever kind of file holds them.
	slices.SortStableFunc(r.parts, func(a, b part) int { return slices.Compare(segments(a.Name), segments(b.Name)) })
}

func segments(name string) []string { return strings.Split(cleanName(name), "/") }

// addLesson makes YAML of a page, in which each line of the front matter keeps its number.
func (r *reader) addLesson(p page) {
	stated, err := statedKeys(p)
	if err != nil {
		r.refuse(p.name, err)
		return
	}
	var lines []string
	if p.frontMatter != "" {
		lines = strings.Split(strings.TrimSuffix(p.frontMatter, "\n"), "\n")
	}
	closingLine := len(lines) + 2
	supply := func(key, value string) {
		if !stated.Get(key).Exists() {
			lines = append(lines, fmt.Sprintf("%s: %q", key, value)) // Go's escapes are YAML's too.
		}
	}
	id := strings.TrimSuffix(path.Base(p.name), path.Ext(p.name))
	title := id
	if !stated.Get("title").Exists() {
		title, p.body = takeTitle(p.body, id)
	}
	supply("id", id)
	supply("type", string(course.Lesson))
	supply("title", title)
	lines = append(lines, fmt.Sprintf("body: %q", r.withOwnFiles(p)))

	const indent = "  "
	yaml := "tasks:\n- " + strings.Join(lines, "\n"+indent) + "\n"
	r.parts = append(r.parts, part{
		File: document.File{Name: r.pathOf(p.name), Data: []byte(yaml)},
		trace: func(problem *fault.Problem) {
			problem.Line = min(problem.Line, closingLine)
			problem.Column = max(1, problem.Column-len(indent))
		},
	})
}

// statedKeys reads a page's front matter.
func statedKeys(p page) (gjson.Result, error) {
	// The opening line is kept for the sake of the lines' numbers, and the key so that even mere comments make an object.
	doc, err := document.Parse([]byte("---\n" + p.frontMatter + "body:\n"))
	return doc.Root(), err
}

// takeTitle returns the first heading. It takes one that opens the text out of it, since the page shows the title anyway.
func takeTitle(body, fallback string) (title, rest string) {
	prose, _, _ := strings.Cut(body, "```") // A line of code may start with # too.
	found := heading.FindStringSubmatch(prose)
	if found == nil {
		return fallback, body
	}
	return found[1] + found[2], strings.TrimLeft(strings.TrimPrefix(body, found[0]), "\n")
}
