package coursefolder

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"

	"stepwell/cmd/internal/bank"
	"stepwell/domain/course"
	"stepwell/domain/coursefile"
)

// Files returns a course as the files of a folder, by their names, which Load reads as the same course.
// Each task has a numbered file, since their order is part of the course.
func Files(source *coursefile.Source) map[string][]byte {
	bundle := gjson.ParseBytes(source.Bundle())
	files := map[string][]byte{
		"course.yaml":    toYAML(mapping(bundle, "tasks", "questions")),
		"questions.yaml": toYAML(under("questions", bundle.Get("questions").Array()...)),
	}
	digits := len(strconv.Itoa(len(source.Tasks)))
	for i, task := range bundle.Get("tasks").Array() {
		name := fmt.Sprintf("tasks/%0*d-%s", digits, i+1, cmp.Or(bank.Slug(source.Tasks[i].ID), "task"))
		if body := task.Get("body"); source.Tasks[i].Type == course.Lesson && fitsPage(body) {
			files[name+".md"] = fmt.Appendf(nil, "---\n%s---\n%s", toYAML(mapping(task, "type", "body")), body.Str)
		} else {
			files[name+".yaml"] = toYAML(under("tasks", task))
		}
	}
	return files
}

// fitsPage reports whether a body is in one language, and would be read from a Markdown file exactly as it is.
func fitsPage(body gjson.Result) bool {
	return body.Type == gjson.String && !strings.HasPrefix(body.Str, "\n") && !strings.ContainsAny(body.Str, "\r\x00")
}

func toYAML(top *yaml.Node) []byte {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	// Neither can fail, since the nodes come from JSON and the output is in memory.
	_ = encoder.Encode(top)
	_ = encoder.Close()
	return out.Bytes()
}

// under returns a mapping with one key, which holds a list.
func under(key string, items ...gjson.Result) *yaml.Node {
	return &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{text(key), sequence(items)}}
}

func node(value gjson.Result) *yaml.Node {
	switch {
	case value.IsObject():
		return mapping(value)
	case value.IsArray():
		return sequence(value.Array())
	case value.Type == gjson.String:
		return text(value.Str)
	default:
		return &yaml.Node{Kind: yaml.ScalarNode, Value: value.Raw}
	}
}

func mapping(object gjson.Result, without ...string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.MappingNode}
	for key, value := range object.ForEach {
		if !slices.Contains(without, key.Str) {
			n.Content = append(n.Content, text(key.Str), node(value))
		}
	}
	return n
}

// sequence puts a list of single words, such as ids, on one line.
func sequence(items []gjson.Result) *yaml.Node {
	n := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	for _, item := range items {
		n.Content = append(n.Content, node(item))
		if item.Type == gjson.JSON || strings.ContainsFunc(item.Str, unicode.IsSpace) {
			n.Style = 0
		}
	}
	return n
}

func text(words string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: words}
	// A block would take space at its start for indentation, and YAML ends a line at signs that Markdown does not.
	if strings.TrimLeftFunc(words, unicode.IsSpace) != words || strings.ContainsAny(words, "\r\u0085\u2028\u2029") {
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}
