package mediafolder

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"stepwell/domain/media"
)

// folderOf makes a course's folder with files of these sizes.
func folderOf(t *testing.T, sizes map[string]int) *Folder {
	t.Helper()
	course := t.TempDir()
	for name, size := range sizes {
		path := filepath.Join(course, media.Folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, make([]byte, size), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	folder, err := Open(course)
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestAFileThatCannotBeSentIsNamed(t *testing.T) {
	t.Parallel()
	folder := folderOf(t, map[string]int{"full.PNG": media.BytesMax, "over.png": media.BytesMax + 1, "empty.png": 0, "one/deep.png": 1})
	report := folder.Check(usesIn("![](files/one/deep.png)"))
	if len(report.Files) != 1 || report.Files[0].Name != "full.PNG" {
		t.Errorf("the files are %v", report.Files)
	}
	want := [][2]string{{"empty.png", "is empty"}, {"deep.png", "not in another folder"}, {"over.png", "at most 2097152"}}
	if len(report.InFiles) != len(want) {
		t.Fatalf("the errors are %v", report.InFiles)
	}
	for i, problem := range report.InFiles {
		if filepath.Base(problem.File) != want[i][0] || !strings.Contains(problem.Message, want[i][1]) {
			t.Errorf("got %s: %s, want %q", problem.File, problem.Message, want[i])
		}
	}
}

func TestAFileIsSentUnderTheNameThatItsTextUses(t *testing.T) {
	t.Parallel()
	const joined, apart = "caf\u00e9.png", "cafe\u0301.png"
	for _, c := range []struct{ onDisk, written, want string }{
		{apart, joined, joined},
		{apart, apart, apart},
		{"50%.png", "50%25.png", "50%.png"},
		{"50%.png", "50%.png", "50%.png"},
		{"a (1).png", "<files/a (1).png>", "a (1).png"},
		{"a&b_c.png", `a&amp;b\_c.png`, "a&b_c.png"},
	} {
		address := c.written
		if !strings.HasPrefix(address, "<") {
			address = "files/" + address
		}
		uses := usesIn("![](" + address + ")")
		report := folderOf(t, map[string]int{c.onDisk: 3}).Check(uses)
		content, err := report.Files[0].Read()
		if len(uses) != 1 || len(report.InTexts) > 0 || report.Files[0].Name != c.want || err != nil || len(content) != 3 {
			t.Errorf("%q as %q gives %+v and %v", c.onDisk, c.written, report, err)
		}
	}
}

func FuzzUses(f *testing.F) {
	f.Add("![a](files/a%20b.png) [b][c] ![](files/a b.png) ![](../x.png)\n\n[c]: <files/c.pdf#page=1>")
	f.Fuzz(func(t *testing.T, words string) {
		for _, use := range usesIn(words) {
			if use.check(nil) == nil {
				t.Errorf("%q passes in an empty folder", use.address)
			}
		}
	})
}
