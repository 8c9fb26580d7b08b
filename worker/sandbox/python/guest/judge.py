"""The test's side of the bridge. It lets the program use what the test hands it, and see nothing else of the test."""

import ast
import builtins
import io
import random
import symtable
import sys
from types import SimpleNamespace
from typing import Any

import _assertions
import _mirrors
from _bridge import Bridge
from _failures import TEST, compile_source

# A test replaces these to feed a program or to hear it, and the program must then meet the replacements.
REPLACEABLE = {place: getattr(*place) for place in ((sys, "stdout"), (sys, "stdin"), (builtins, "input"), (builtins, "print"))}


class Scope(dict):
    """The test's globals, behind which stand the program's."""

    def __init__(self, judge: "Judge") -> None:
        super().__init__(__name__="__main__")
        self.judge = judge

    def __missing__(self, name: str) -> Any:
        # A program that defines its own abs or sorted must not change what the test means by them, unless that is its task.
        is_built_in = hasattr(builtins, name) and name not in self.judge.meant
        if not is_built_in and name in self.judge.ask("names"):
            return self.judge.ask("global", name)
        if not is_built_in and hasattr(builtins, name):
            raise NameError(f"name {name!r} is not defined")
        raise KeyError(name)

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or name in self.judge.ask("names")

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default


class Judge(Bridge):
    def __init__(self) -> None:
        super().__init__(first_id=2)
        _mirrors.is_wary = True
        self.scope = Scope(self)
        self.source = ""
        # These are the names that the reference defines, and of those its variables, which a test may set.
        self.meant: set[str] = set()
        self.variables: set[str] = set()
        self.replaced = dict(REPLACEABLE)
        self.failed_comparison: tuple = ()

    def run(self, source: str, reference: str) -> None:
        self.source = source
        self.learn_from(reference)
        tree = ast.parse(source, TEST)
        _assertions.rewrite(tree.body, source)
        self.scope[_assertions.CHECK] = _assertions.checker(lambda noted: setattr(self, "failed_comparison", noted))
        random.seed = self.seed
        exec(compile_source(source, TEST, tree), self.scope)

    def learn_from(self, reference: str) -> None:
        try:
            symbols = symtable.symtable(reference, "reference", "exec").get_symbols()
        except SyntaxError:
            return
        self.meant = {symbol.get_name() for symbol in symbols if symbol.is_assigned() or symbol.is_imported()}
        for statement in ast.parse(reference).body:
            match statement:
                case ast.Import():
                    # A test may lean on the program's modules, and gets untouched ones.
                    exec(compile(ast.Module([statement]), "reference", "exec"), self.scope)
                case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
                    self.variables.add(name)

    def seed(self, value: Any = None, seed_here: Any = random.seed) -> None:
        seed_here(value)
        self.ask("seed", value)

    def ask(self, *request: Any) -> Any:
        for name in self.variables & self.scope.keys():
            super().ask("assign", name, self.scope.pop(name))
        for (module, name), original in REPLACEABLE.items():
            current = dict.get(self.scope, name, getattr(module, name)) if module is builtins else getattr(module, name)
            if current is not self.replaced[module, name]:
                self.replaced[module, name] = current
                super().ask("replace", module.__name__, name, None if current is original else current)
        return super().ask(*request)

    def tell(self, error: BaseException) -> dict:
        # A description would quote the test.
        return {}

    def describe(self, error: BaseException) -> dict:
        description = super().describe(error)
        if type(error) is AssertionError and error is not self.raised[0] and self.failed_comparison:
            description |= _assertions.explain(self.source, *self.failed_comparison)
        return description

    def get(self, owner: Any, name: str) -> Any:
        return getattr(lent(owner, name), name)

    def set(self, owner: Any, name: str, value: Any) -> None:
        setattr(lent(owner, name), name, value)


def lent(owner: Any, name: str) -> Any:
    """Refuses the attributes of functions, frames and the like, which lead to the test's source and its values."""
    is_data = type(owner).__module__ == "__main__" or isinstance(owner, (io.StringIO, SimpleNamespace, dict))
    if not is_data or type(name) is not str or name.startswith("_"):
        raise AttributeError(f"{type(owner).__name__!r} object has no attribute {name!r}")
    return owner
