"""The built-in types whose values are copied between the interpreters, and so behave in a test just as Python defines them."""

import builtins
from collections import Counter, OrderedDict, deque
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from typing import Any

# JSON has these, and whole numbers up to this size. Python refuses to write very long ones in decimal.
ATOMS = {type(None), bool, float, str}
SMALL = 2**63

# Each of these never changes. It has a function that takes a value apart, and one that puts it together again.
FROZEN: dict[type, tuple[Callable, Callable]] = {
    int: (lambda n: [hex(n)], lambda digits: int(digits, 16)),
    tuple: (list, lambda *items: items),
    frozenset: (list, lambda *items: frozenset(items)),
    bytes: (lambda b: [b.hex()], bytes.fromhex),
    complex: (lambda z: [z.real, z.imag], complex),
    range: (lambda r: [r.start, r.stop, r.step], range),
    slice: (lambda s: [s.start, s.stop, s.step], slice),
    Fraction: (Fraction.as_integer_ratio, Fraction),
    Decimal: (lambda d: [str(d)], Decimal),
    timedelta: (lambda t: [t.days, t.seconds, t.microseconds], timedelta),
    **{kind: (lambda moment: [moment.isoformat()], kind.fromisoformat) for kind in (date, time, datetime)},
    type({}.keys()): (list, lambda *keys: dict.fromkeys(keys).keys()),
    type({}.items()): (list, lambda *pairs: dict(pairs).items()),
    type(NotImplemented): (lambda _: [], lambda: NotImplemented),
    type(...): (lambda _: [], lambda: ...),
}

# These may change, so a copy is kept in step with its original.
SEQUENCES = (list, deque, bytearray)
MAPPINGS = (OrderedDict, Counter, dict)
CONTAINERS = (*SEQUENCES, *MAPPINGS, set)

# An instance of a class that derives from one of these has a plain value, which these functions copy.
PLAIN_COPY: dict[type, Callable] = {
    tuple: lambda t: tuple(tuple.__iter__(t)),
    frozenset: lambda s: frozenset(frozenset.__iter__(s)),
    str: str.__str__,
    bytes: lambda b: bytes(memoryview(b)),
    int: int.__int__,
    float: float.__float__,
}

ERRORS = {kind for kind in vars(builtins).values() if isinstance(kind, type) and issubclass(kind, BaseException)}

# Both interpreters know these classes by name. None of them gives a way to run code.
NATIVE: dict[str, type] = {kind.__name__: kind for kind in (object, *ATOMS, *FROZEN, *CONTAINERS, *ERRORS)}


def is_native(kind: type) -> bool:
    return NATIVE.get(kind.__name__) is kind


def native_base(kind: type) -> type:
    return next(filter(is_native, kind.__mro__))


def plain_arguments(instance: Any) -> tuple:
    """Returns what the built-in base of an instance's class is made with."""
    base = native_base(type(instance))
    if base in ERRORS:
        return instance.args
    return (PLAIN_COPY[base](instance),) if base in PLAIN_COPY else ()


def contents(container: Any, base: type) -> list:
    """Lists what a container holds, without the methods of a class that derives from the base."""
    if base in MAPPINGS:
        return list(chain.from_iterable(base.items(container)))
    return list(base.__iter__(container))


def refill(container: Any, base: type, items: list) -> None:
    base.clear(container)
    if base in MAPPINGS:
        for key, value in zip(items[::2], items[1::2]):
            base.__setitem__(container, key, value)
    elif base is set:
        set.update(container, items)
    else:
        base.extend(container, items)
