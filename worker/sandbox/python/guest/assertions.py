"""Makes a failed `assert a == b` tell what each side was."""

import ast
from collections.abc import Callable
from typing import Any

CHECK = "__check_equal__"
SHOWN_CHARS_MAX = 500


def rewrite(statements: list[ast.stmt], source: str) -> None:
    """Puts a call of CHECK in the place of each such comparison. Only statements are walked, since a test may hold long lists."""
    for statement in statements:
        for field in ("body", "orelse", "finalbody", "handlers"):
            rewrite(getattr(statement, field, []), source)
        match statement:
            case ast.Assert(test=ast.Compare(left=left, ops=[ast.Eq() | ast.Is() as operator], comparators=[right]) as test):
                is_reversed = isinstance(right, ast.Call) and not isinstance(left, ast.Call)
                got = right if is_reversed else left
                facts = (got.lineno, got.col_offset, got.end_lineno, got.end_col_offset), is_reversed, isinstance(operator, ast.Is)
                place = {name: getattr(test, name) for name in ("lineno", "col_offset", "end_lineno", "end_col_offset")}
                statement.test = ast.Call(ast.Name(CHECK, **place), [left, right, ast.Constant(facts, **place)], **place)


def checker(note: Callable[[tuple], None]) -> Callable:
    """Returns the function that CHECK names. It notes a comparison that fails."""

    def check(left: Any, right: Any, facts: tuple) -> bool:
        place, is_reversed, by_identity = facts
        holds = left is right if by_identity else bool(left == right)
        note(() if holds else (place, right, left) if is_reversed else (place, left, right))
        return holds

    return check


def explain(source: str, place: tuple, got: Any, expected: Any) -> dict:
    node = ast.Pass(lineno=place[0], col_offset=place[1], end_lineno=place[2], end_col_offset=place[3])
    return {"expression": ast.get_source_segment(source, node), "got": show(got), "expected": show(expected)}


def show(value: Any) -> str:
    try:
        text = repr(value)
    except Exception:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= SHOWN_CHARS_MAX else text[:SHOWN_CHARS_MAX] + "…"
