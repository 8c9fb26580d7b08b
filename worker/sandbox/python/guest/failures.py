"""Puts an exception into the shape of a Failure in job.ts."""

import linecache
import traceback
from typing import Any

PROGRAM, TEST = "main.py", "test.py"
FRAMES_MAX = 8

# This is freed at the first failure, so that there is room to describe a MemoryError.
reserve = [bytes(1 << 20)]


def compile_source(source: str, name: str, tree: Any = None) -> Any:
    linecache.cache[name] = len(source), None, source.splitlines(True), name
    return compile(tree or source, name, "exec", dont_inherit=True)


def describe(error: BaseException) -> dict:
    reserve.clear()
    # The limit counts from the end, and leaves room for the frames of the library, which are left out.
    told = traceback.TracebackException.from_exception(error, limit=-10 * FRAMES_MAX, lookup_lines=False, compact=True)
    frames = [frame for frame in told.stack if frame.filename in (PROGRAM, TEST)]
    told.stack = traceback.StackSummary.from_list(frames[-FRAMES_MAX:])
    lines = [frame.lineno for frame in frames if frame.filename == PROGRAM]
    if isinstance(error, SyntaxError) and error.filename == PROGRAM:
        lines.append(error.lineno)
    # This line has Python's suggestion for a misspelt name, which str(error) lacks.
    summary = next(line for line in told.format_exception_only() if not line.startswith(" "))
    return {
        "name": type(error).__name__,
        "message": summary.partition(": ")[2].rstrip("\n"),
        "line": lines[-1] if lines else None,
        "trace": "".join(told.format(chain=False)),
    }


def describe_exit(error: SystemExit) -> dict:
    return {"exit": 0 if error.code is None else int(error.code) if isinstance(error.code, int) else 1}
