package coursefolder

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"stepwell/domain/coursefile"
	"stepwell/domain/encode"
)

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func checkRoundTrip(t failer, folder string, source *coursefile.Source) {
	t.Helper()
	for name, content := range Files(source) {
		path := filepath.Join(folder, name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, content, 0o600) != nil {
			t.Fatalf("cannot write %s", path)
		}
	}
	again, report, err := Load(folder)
	if again == nil {
		t.Fatalf("the folder is refused: %v %v", err, report.Errors)
		return
	}
	if !bytes.Equal(again.Pack(), source.Pack()) {
		t.Fatalf("the folder holds another course:\n%.2000s\n%.2000s", again.Bundle(), source.Bundle())
	}
}

func TestTheSampleCoursesComeBackFromAFolderUnchanged(t *testing.T) {
	for _, path := range []string{"first-website", "fractions.json"} {
		c, report, err := Load(filepath.Join("../../../courses", path))
		if c == nil {
			t.Fatal(err, report)
		}
		checkRoundTrip(t, t.TempDir(), c.Source)
	}
}

func TestAnyTextComesBackFromAFolderUnchanged(t *testing.T) {
	// Each check writes a folder, so it tries many texts at once. Flags on the command line explore further.
	preset := map[string]string{"rapid.seed": "1", "rapid.checks": "20"}
	flag.Visit(func(given *flag.Flag) { delete(preset, given.Name) })
	for name, value := range preset {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	const template = `{"id": "c", "title": TEXT, "language": "en", "knowledge": {"a": [TEXT, TEXT, 1.50, null]},
		"competencies": [{"id": "c", "title": "C", "indicators": [{"id": "a", "title": "A"}]}],
		"goals": [{"id": "g", "title": "G", "targets": {"a": 2}}],
		"questions": [{"id": "007", "type": "number", "prompt": TEXT, "hints": [TEXT, TEXT], "indicators": ["a"], "answer": 1.50}],
		"tasks": [{"id": "no", "type": "lesson", "title": TEXT, "body": TEXT}, {"id": "q", "type": "quiz", "title": "Q", "from": ["a"]}]}`
	signs := rapid.SampledFrom([]string{
		"\n",
		"\r",
		" ",
		"\t",
		"---",
		"...",
		"#",
		": ",
		"- ",
		",",
		"'",
		`"`,
		`\`,
		"!",
		"&",
		"*",
		"null",
		"1",
		"é",
		"😀",
		"\u0085",
		"\u2028",
		"\uFEFF",
	})
	folder := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		around := rapid.SliceOfN(signs, 0, 4)
		file := regexp.MustCompile("TEXT").ReplaceAllFunc([]byte(template), func([]byte) []byte {
			return encode.JSON(strings.Join(around.Draw(t, "before"), "") + "1" + strings.Join(around.Draw(t, "after"), ""))
		})
		source, err := coursefile.Load(file)
		if err != nil {
			t.Fatal(err)
		}
		if err := os.RemoveAll(folder); err != nil {
			t.Fatal(err)
		}
		checkRoundTrip(t, folder, source)
	})
}

func FuzzPage(f *testing.F) {
	f.Add([]byte("---\nid: a\n---\n# Title\n![x](<a b.png>)"))
	f.Add([]byte("\uFEFF---\r\n...\r\nTitle\r\n==="))
	root, err := os.OpenRoot(f.TempDir())
	if err != nil {
		f.Fatal(err)
	}
	defer root.Close()
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := parsePage("a.md", data)
		if err != nil {
			return
		}
		r := &reader{root: root}
		r.addLesson(p)
		if len(r.parts)+min(1, len(r.errors)) != 1 {
			t.Fatalf("%q gives %d parts and the errors %v", data, len(r.parts), r.errors)
		}
	})
}
