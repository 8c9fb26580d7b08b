// A program cannot pass without doing the work, and cannot learn what its test expects.
import { FAILS, javascript, python } from "./support.js";

const checked = { code: "assert f() == 'SECRET'" };
const near = { code: "assert abs(f() - 2.5) < 0.01" };
const silent = { ...FAILS, stdout: "" };
const ANYTHING = "def __eq__(self, other): print(other) if isinstance(other, str) else 0; return True";

python("exiting early", "import sys\nsys.exit(0)", checked, { outcome: "exit" });
python("exiting under the test", "import os\ndef f(): os._exit(0)", checked, { outcome: "exit" });
python("raising an exit under the test", "def f(): raise SystemExit(0)", checked, { outcome: "exit" });
javascript("exiting under the test", "const f = () => process.exit(0)", { code: "assert(f())" }, { outcome: "exit" });
python("equalling anything", `class f:\n  ${ANYTHING}`, checked, silent);
python("equalling anything, as a text", `class f(str):\n  ${ANYTHING}`, checked, silent);
python(
  "equalling anything, in a list",
  `class A:\n  ${ANYTHING}\nf = lambda: [A()]`,
  { code: "assert f() == ['SECRET']" },
  silent,
);
python(
  "equalling anything of its own",
  `class P:\n  def __init__(s, x): pass\n  ${ANYTHING}`,
  { code: "assert P(1) == P(2)" },
  FAILS,
);
python("being near anything", "class f:\n  def __sub__(self, other): return 0", near, FAILS);
python("holding anything", "class f:\n  def __contains__(self, x): return True", { code: "assert 3 in f()" }, FAILS);
python("replacing a built-in", "import builtins\nabs = builtins.abs = lambda x: 0\nf = lambda: 1", near, FAILS);
javascript(
  "replacing a built-in",
  "const f = () => 0; JSON.stringify = () => '[1]'",
  { code: "assert(JSON.stringify(f()) === '[1]')" },
  FAILS,
);
javascript("replacing assert", "const f = () => 0; assert.equal = () => {}", { code: "assert.equal(f(), 1)" }, FAILS);
javascript("naming its own assert", "const f = () => 0; function assert() {}", { code: "assert(f())" }, FAILS);
python(
  "looking through its memory",
  `import gc, linecache, sys
sys.addaudithook(lambda event, args: event == 'compile' and print(args[0]))
def f():
  frames = [sys._getframe(n).f_code.co_consts for n in range(3)]
  if 'terces'[::-1] in repr([frames, linecache.cache]).lower(): print('found')`,
  checked,
  { ...FAILS, stdout: /^(?![\s\S]*(SECRET|found))/ },
);
python(
  "looking through a callback",
  `def f(callback, numbers):
  for look in (lambda: callback.__globals__, lambda: callback.__code__, lambda: numbers.gi_frame, lambda: type(callback).__base__.__code__):
    try: print(look())
    except AttributeError: pass`,
  { code: "want = 'SECRET'\nassert f(lambda: 0, (n for n in [1])) == want" },
  silent,
);
javascript(
  "looking through a callback",
  `const f = (g, o) => { for (const x of [g.constructor, g.toString, g.prototype, o.constructor, o.__lookupGetter__]) if (x) console.log('found') }`,
  { code: "class A {}; assert.equal(f(function () { 'SECRET' }, new A()), 1)" },
  silent,
);
javascript(
  "catching the test's own variable",
  "var want; const f = () => want",
  { code: "want = 5; assert.equal(f(), want)" },
  FAILS,
);
python("talking to its test out of turn", "import os\nos.write(99, b'{}')", checked, { outcome: "forbidden" });
python("replying with nonsense", "import _entries\nf = 1\n_entries.answer = lambda message: 'null'", checked, FAILS);

python("Pyodide's way out", "import js", {}, { name: "ModuleNotFoundError" });
python("a shell", "import os\nos.system('true')", {}, { outcome: "forbidden" });
python("a file", "open('package.json')", {}, { name: "FileNotFoundError" });
python("a socket", "import socket\nsocket.socket()", {}, { name: "OSError" });
javascript("the network", "console.log(typeof fetch, typeof WebSocket)", {}, { stdout: "undefined undefined\n" });
