"""The program's side of the bridge, which refuses its test nothing."""

import sys
from typing import Any

from _bridge import Bridge
from _failures import PROGRAM, compile_source


class Program(Bridge):
    def __init__(self) -> None:
        super().__init__(first_id=1)
        self.globals = vars(sys.modules["__main__"])
        self.originals: dict[tuple[str, str], Any] = {}
        self.requests |= {"names": lambda: tuple(self.globals), "global": self.globals.__getitem__, "replace": self.replace}
        self.requests |= {"assign": self.globals.__setitem__, "seed": sys.modules["random"].seed}

    def run(self, source: str) -> None:
        exec(compile_source(source, PROGRAM), self.globals)

    def replace(self, module: str, name: str, value: Any) -> None:
        """Puts the test's own in the place of the likes of sys.stdout, or with None the original back."""
        original = self.originals.setdefault((module, name), getattr(sys.modules[module], name))
        setattr(sys.modules[module], name, original if value is None else value)
