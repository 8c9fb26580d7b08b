package tools_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

// A rule forbids, in the source files that match in and not except, each use that matches uses.
// A use is "import PATH", "PATH.Name", "go", "select" or "chan".
type rule struct{ in, except, uses, why string }

const wasm = `^(domain|d1|worker)/`

var rules = []rule{
	{`^domain/`, ``, `^import stepwell/(worker|d1|cmd)`, "imports point inward"},
	{
		`^domain/`,
		``,
		`^import (os|log|net|net/http|database/sql|io/fs|io/ioutil|embed|syscall|runtime|context|unsafe)(/(exec|slog|js|signal|user))?$`,
		"the rules do no I/O",
	},
	{`^domain/`, ``, `^fmt\.(Print|Scan)`, "the rules do no I/O"},
	{`^domain/`, ``, `^import (math/rand|crypto/rand|hash/maphash)`, "chance arrives in the input"},
	{`^domain/`, ``, `^time\.(Now|Since|Until|Local)$`, "the time arrives in the input"},
	{`^domain/`, `^domain/calendar/`, `^time\.LoadLocation$`, "zones come from one cache"},
	{`^d1/`, ``, `^import stepwell/(worker|cmd)`, "imports point inward"},
	{wasm, `^worker/host/`, `^import (syscall/js|github.com/syumai/workers)`, "only host touches the runtime"},
	{wasm, `^worker/host/`, `^time\.Now$`, "the clock is supplied"},
	{wasm, `^worker/host/(bridge|serve)\.go`, `^(go|select|chan)$`, "nothing may outlive its call or wait on another"},
	{
		wasm,
		``,
		`^(time\.(Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)|context\.With(Timeout|Deadline)(Cause)?)$`,
		"Go's timers never fire",
	},
	{wasm, ``, `^sync\.(Mutex|RWMutex|WaitGroup|Cond|NewCond)$`, "no request may wait on another"},
	{
		wasm,
		``,
		`^net/http\.(Client|DefaultClient|Transport|DefaultTransport|Get|Head|Post|PostForm)$`,
		"bodies move whole, through effect.Fetch",
	},
	{wasm, ``, `^import github.com/syumai/workers/cloudflare/fetch$`, "its streams leak"},
	{
		wasm,
		``,
		`^github.com/syumai/workers(\.Serve|/cloudflare\.(WaitUntil|NewDurableObjectNamespace)|/cloudflare/cron\.ScheduleTask)$`,
		"it assumes one request per instance",
	},
	{wasm, `^worker/host/`, `^database/sql\.Open`, "a pool would be shared between requests"},
	{wasm, `^worker/host/serve\.go`, `^unreleased js\.Func$`, "each js.FuncOf needs a Release in its function"},
	{`.`, ``, `^import (testing|modernc.org/sqlite|pgregory.net/rapid)`, "test doubles live in tests"},
}

func breaches(t *testing.T, files fs.FS) []string {
	t.Helper()
	var found []string
	for _, root := range []string{"cmd", "d1", "domain", "worker"} {
		_ = fs.WalkDir(files, root, func(name string, _ fs.DirEntry, _ error) error {
			if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
				return nil
			}
			uses := usesOf(t, files, name)
			for _, r := range rules {
				if !matches(r.in, name) || r.except != "" && matches(r.except, name) {
					continue
				}
				forbidden := regexp.MustCompile(r.uses)
				for use := range uses {
					if forbidden.MatchString(use) {
						found = append(found, fmt.Sprintf("%s: %s: %s", name, use, r.why))
					}
				}
			}
			return nil
		})
	}
	return found
}

func matches(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }

func usesOf(t *testing.T, files fs.FS, name string) map[string]bool {
	t.Helper()
	source, err := fs.ReadFile(files, name)
	if err != nil {
		t.Fatal(err)
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, source, 0)
	if err != nil {
		t.Fatal(err)
	}
	uses, imported := map[string]bool{}, map[string]string{}
	for _, spec := range file.Imports {
		target, _ := strconv.Unquote(spec.Path.Value)
		uses["import "+target], imported[path.Base(target)] = true, target
		if spec.Name != nil {
			imported[spec.Name.Name] = target
		}
	}
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.GoStmt:
			uses["go"] = true
		case *ast.SelectStmt:
			uses["select"] = true
		case *ast.ChanType:
			uses["chan"] = true
		case *ast.FuncDecl:
			if body := string(source[n.Pos()-1 : n.End()-1]); strings.Count(body, ".FuncOf(") > strings.Count(body, ".Release()") {
				uses["unreleased js.Func"] = true
			}
		case *ast.SelectorExpr:
			if pkg, ok := n.X.(*ast.Ident); ok && imported[pkg.Name] != "" {
				uses[imported[pkg.Name]+"."+n.Sel.Name] = true
			}
		}
		return true
	})
	return uses
}

func TestSourceKeepsTheRules(t *testing.T) {
	for _, breach := range breaches(t, os.DirFS("..")) {
		t.Error(breach)
	}
}

func TestRulesCatchBreaches(t *testing.T) {
	for _, c := range [][2]string{
		{"domain/x.go", `import clock "time"; var _ = clock.Now()`},
		{"domain/mastery/x.go", `import "os"`},
		{"domain/x.go", `import "syscall/js"`},
		{"domain/x.go", `import "math/rand/v2"`},
		{"domain/x.go", `import "stepwell/worker/store"`},
		{"worker/agent/x.go", `func f() { go f() }`},
		{"worker/host/x.go", `import "time"; func f() { time.Sleep(1) }`},
		{"worker/llm/x.go", `import "net/http"; var _ http.Client`},
		{"worker/catalog/x.go", `import "sync"; var _ sync.Mutex`},
		{"worker/host/x.go", `import "syscall/js"; func f() { js.FuncOf(nil) }`},
	} {
		if len(breaches(t, fstest.MapFS{c[0]: {Data: []byte("package p; " + c[1])}})) == 0 {
			t.Errorf("nothing objects to %s in %s", c[1], c[0])
		}
	}
}
