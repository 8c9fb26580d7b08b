"""Carries calls between the program's interpreter and its test's. Either may ask the other, even while it is being asked."""

import os
from collections.abc import Callable
from typing import Any

import _mirrors
from _failures import describe
from _shared import Shared

# system.ts has the same number.
PIPE = 99


class Bridge:
    def __init__(self, first_id: int) -> None:
        self.shared = Shared(first_id)
        # This has what the other interpreter may ask for.
        self.requests: dict[str, Callable] = {
            "get": self.get,
            "set": self.set,
            "call": lambda kind, args, keywords: kind(*args, **dict(keywords)),
            "special": self.special,
        }
        # This has the last exception that the other interpreter raised, with its description there.
        self.raised: tuple[BaseException | None, dict] = None, {}
        _mirrors.ask = self.ask

    def ask(self, *request: Any) -> Any:
        os.write(PIPE, self.shared.write(request).encode())
        reply = b"".join(iter(lambda: os.read(PIPE, 1 << 14), b""))
        result, failure = self.shared.read(reply.decode())
        if failure is None:
            return result
        self.raised = result, dict(failure)
        raise result

    def answer(self, message: str) -> str:
        try:
            name, *args = self.shared.read(message)
            return self.shared.write((self.requests[name](*args), None))
        except BaseException as error:
            return self.shared.write((error, tuple(self.tell(error).items())))

    def tell(self, error: BaseException) -> dict:
        """Returns what the other interpreter is told of an exception."""
        # These steer loops and lookups all the time, and a description is costly.
        return {} if isinstance(error, (StopIteration, StopAsyncIteration)) else self.describe(error)

    def describe(self, error: BaseException) -> dict:
        last, description = self.raised
        return description if error is last and description else describe(error)

    def get(self, owner: Any, name: str) -> Any:
        return getattr(owner, name)

    def set(self, owner: Any, name: str, value: Any) -> None:
        setattr(owner, name, value)

    def special(self, owner: Any, name: str, args: tuple, keywords: tuple) -> Any:
        if name not in _mirrors.SPECIAL:
            raise AttributeError(name)
        return getattr(type(owner), name)(owner, *args, **dict(keywords))
