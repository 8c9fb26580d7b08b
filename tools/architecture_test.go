package tools_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

// layers holds the arrows between packages. A package may import those of earlier layers, and none
// of its own layer or a later one. The command-line tool may import any.
var layers = []string{
	// Plain data and plumbing.
	"domain/pattern",
	"domain/cache domain/chance domain/encode domain/fault domain/latex domain/measure domain/spelling domain/spreadsheet",
	"domain/algebra domain/calendar domain/document domain/formula",
	"domain/course",
	"domain/media domain/record domain/validate domain/wording",
	// The subjects.
	"domain/answer domain/event domain/program domain/unit domain/variant",
	"domain/search",
	"domain/lesson domain/mastery",
	"domain/attempt domain/calibration domain/coaching domain/coursefile domain/enrolment domain/misconception domain/ticket domain/trust",
	"domain/cohort domain/draft domain/grading domain/planning",
	"domain/authorship domain/feedback domain/review",
	"domain/support",
	"domain/dialogue",
	// Step, which puts the subjects in order.
	"domain",
	"d1 domain/domaintest worker/lease worker/paging worker/settings",
	"worker/auth worker/catalog worker/effect worker/ratelimit worker/store",
	"worker/runner",
	"worker/agent worker/llm worker/verify worker/view worker/wire",
	"worker/mail worker/notify worker/object worker/support worker/upkeep worker/xapi",
	"worker/lti",
	"worker/api",
	// The wiring, and the runtime that it runs on.
	"worker/app",
	"worker/host",
	"worker",
}

// methodsMax is where a type has begun to do more than one job.
const methodsMax = 40

// A rule forbids, in the source files that match in and not except, each use that matches uses.
// A use is "import PATH", "PATH.Name", "go", "select", "chan", or "set A.B.C" for an assignment.
type rule struct{ in, except, uses, why string }

const wasm = `^(domain|d1|worker)/`

var rules = []rule{
	{wasm, ``, `^import stepwell/cmd`, "imports point inward"},
	{
		`^domain/`,
		``,
		`^import (os|log|net|net/http|database/sql|io/fs|io/ioutil|embed|syscall|context)(/(exec|slog|js|signal|user))?$`,
		"the rules do no I/O",
	},
	{`^domain/`, ``, `^import runtime$`, "the rules leave the collector alone"},
	{`^domain/`, `^domain/document/text\.go`, `^import unsafe$`, "only a course's text is large enough to be borrowed"},
	{`^domain/`, ``, `^fmt\.(Print|Scan)`, "the rules do no I/O"},
	{`^domain/`, ``, `^import (math/rand|crypto/rand|hash/maphash)`, "chance arrives in the input"},
	{`^domain/`, ``, `^time\.(Now|Since|Until|Local)$`, "the time arrives in the input"},
	{`^domain/`, `^domain/calendar/`, `^time\.LoadLocation$`, "zones come from one cache"},
	{`^worker/(view|wire|object)/`, ``, `^import stepwell/d1`, "D1 stays off the path of a learner's event"},
	{wasm, `^worker/host/`, `^import (syscall/js|github.com/syumai/workers)`, "only host touches the runtime"},
	{wasm, `^worker/host/`, `^time\.Now$`, "the clock is supplied"},
	{wasm, `^worker/host/(bridge|serve)\.go`, `^(go|select|chan)$`, "nothing may outlive its call or wait on another"},
	{
		wasm,
		``,
		`^(time\.(Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)|context\.With(Timeout|Deadline)(Cause)?)$`,
		"Go's timers never fire",
	},
	// A cache is locked for the simulator's goroutines. It never waits while it holds the lock, so the Worker never finds it taken.
	{wasm, `^domain/cache/`, `^sync\.(Mutex|RWMutex|WaitGroup|Cond|NewCond)$`, "no request may wait on another"},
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
	{
		`^domain/[^/]+$`,
		``,
		`^set \w+\.(Enrolment|Profile|Model|Misconceptions|Progress|Watch|Reviews|Hold|Asked|Tickets|Doubts)[.\[]`,
		"a subject's state is changed only by that subject",
	},
	{`.`, ``, `^import stepwell/domain/domaintest`, "test doubles live in tests"},
	{`.`, ``, `^import (testing|modernc.org/sqlite|pgregory.net/rapid)`, "test doubles live in tests"},
}

// breaches returns all that is wrong with the shape of the source.
func breaches(t *testing.T, files fs.FS) []string {
	t.Helper()
	var found []string
	methods := map[string]int{}
	for _, name := range sourceFiles(files) {
		source, file := parse(t, files, name)
		for use := range usesOf(source, file) {
			for _, why := range objections(name, use) {
				found = append(found, fmt.Sprintf("%s: %s: %s", name, use, why))
			}
		}
		for _, receiver := range receiversOf(file) {
			methods[path.Dir(name)+"."+receiver]++
		}
	}
	for receiver, count := range methods {
		if count > methodsMax {
			found = append(found, fmt.Sprintf("%s has %d methods: split it by its jobs", receiver, count))
		}
	}
	return found
}

func sourceFiles(files fs.FS) []string {
	var names []string
	for _, root := range []string{"cmd", "d1", "domain", "worker"} {
		_ = fs.WalkDir(files, root, func(name string, _ fs.DirEntry, _ error) error {
			if strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
				names = append(names, name)
			}
			return nil
		})
	}
	return names
}

// objections returns the reasons why a file may not make a use.
func objections(name, use string) []string {
	var reasons []string
	for _, r := range rules {
		applies := matches(r.in, name) && (r.except == "" || !matches(r.except, name))
		if applies && matches(r.uses, use) {
			reasons = append(reasons, r.why)
		}
	}
	imported, isOurs := strings.CutPrefix(use, "import stepwell/")
	if isOurs && !strings.HasPrefix(name, "cmd/") && layerOf(imported) >= layerOf(path.Dir(name)) {
		reasons = append(reasons, "a package imports only from the layers before its own")
	}
	return reasons
}

// layerOf returns -1 for a package that has no layer yet, so that it can import none of the others.
func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return slices.Contains(strings.Fields(layer), pkg) })
}

func receiversOf(file *ast.File) []string {
	var receivers []string
	for _, declaration := range file.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok && function.Recv != nil {
			receivers = append(receivers, strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*"))
		}
	}
	return receivers
}

var patterns = map[string]*regexp.Regexp{}

func matches(pattern, text string) bool {
	if patterns[pattern] == nil {
		patterns[pattern] = regexp.MustCompile(pattern)
	}
	return patterns[pattern].MatchString(text)
}

func parse(t *testing.T, files fs.FS, name string) ([]byte, *ast.File) {
	t.Helper()
	source, err := fs.ReadFile(files, name)
	if err != nil {
		t.Fatal(err)
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, source, 0)
	if err != nil {
		t.Fatal(err)
	}
	return source, file
}

func usesOf(source []byte, file *ast.File) map[string]bool {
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
		case *ast.AssignStmt:
			for _, target := range n.Lhs {
				uses["set "+types.ExprString(target)] = true
			}
		case *ast.IncDecStmt:
			uses["set "+types.ExprString(n.X)] = true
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
		{"domain/planning/x.go", `import "stepwell/domain"`},
		{"domain/planning/x.go", `import "stepwell/domain/grading"`},
		{"domain/unplaced/x.go", `import "stepwell/domain/course"`},
		{"worker/object/x.go", `import "stepwell/worker/api"`},
		{"worker/view/x.go", `import "stepwell/d1"`},
		{"domain/x.go", `func f(s *step) { s.Watch.Rung = "" }`},
		{"domain/x.go", `func f(s *step) { s.Progress.Peaks["x"]++ }`},
		{"domain/x.go", strings.Repeat("func (s *step) f() {};", methodsMax+1)},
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
