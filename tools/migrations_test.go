package tools_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	sqlCommentOrString = regexp.MustCompile(`--[^\n]*|(?s:/\*.*?\*/)|'[^']*'`)
	triggerStart       = regexp.MustCompile(`(?i)\bCREATE\s+(TEMP\w*\s+)?TRIGGER\b`)
	blockWord          = regexp.MustCompile(`(?i)\b(BEGIN|CASE|END)\b`)
)

// triggersSplitWell reports whether a remote D1 would keep each trigger whole as it splits a migration into statements.
// It is reported to fail on CRLF, on a begin in small letters and on an inner CASE, though a local D1 takes them all.
func triggersSplitWell(sql string) bool {
	code := sqlCommentOrString.ReplaceAllString(sql, " ")
	for _, trigger := range triggerStart.Split(code, -1)[1:] {
		if strings.Join(blockWord.FindAllString(trigger, 2), " ") != "BEGIN END" || strings.Contains(sql, "\r") {
			return false
		}
	}
	return true
}

func TestTriggersHaveAShapeThatARemoteD1Takes(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("../migrations/*.sql")
	if err != nil || len(files) == 0 {
		t.Fatalf("found no migrations: %v", err)
	}
	for _, file := range files {
		sql, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if !triggersSplitWell(string(sql)) {
			t.Errorf("%s: a trigger needs LF line ends, BEGIN and END in capitals, and iif in place of CASE", file)
		}
	}
}

func TestABadlyShapedTriggerIsFound(t *testing.T) {
	t.Parallel()
	const good = "CREATE TRIGGER t AFTER INSERT ON a\nBEGIN\n  SELECT 'end', 1; -- in case\nEND;\n"
	if !triggersSplitWell(good) {
		t.Errorf("refused %q", good)
	}
	for old, bad := range map[string]string{"\n": "\r\n", "BEGIN": "begin", "1": "CASE WHEN 1 THEN 2 END"} {
		if sql := good + strings.ReplaceAll(good, old, bad); triggersSplitWell(sql) {
			t.Errorf("took %q", sql)
		}
	}
}
