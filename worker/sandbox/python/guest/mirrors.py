"""Stand-ins for the classes and objects of the other interpreter, which pass on whatever is done to them."""

from collections.abc import Callable
from typing import Any

from _values import ERRORS, native_base

ARITHMETIC = "add sub mul matmul truediv floordiv mod divmod pow and or xor lshift rshift".split()
OTHERS = """call repr str format hash bool len iter next reversed contains getitem setitem delitem missing enter exit
    neg pos abs invert round int float index complex floor ceil trunc eq lt le gt ge""".split()

# These are the special methods that are passed on.
SPECIAL = {f"__{form}{name}__" for name in ARITHMETIC for form in ("", "r", "i")} | {f"__{name}__" for name in OTHERS}

# By these a test holds a result against what it expects, as in x == 3 or abs(x - 3) < 0.01.
COMPARING = {"__eq__", "__lt__", "__le__", "__gt__", "__ge__", "__sub__", "__rsub__"}

# Python itself keeps these on an exception.
LOCAL = {"__class__", "__traceback__", "__context__", "__cause__", "__suppress_context__", "__notes__"}

# The bridge sets this to its function that asks the other interpreter.
ask: Callable[..., Any]
# This is set in the test's interpreter.
is_wary = False


class Mirror(type):
    """The class of every stand-in's class."""

    def __new__(meta, name: str, bases: tuple, members: dict) -> type:
        raise TypeError("a test cannot derive a class from one of the program's")

    def __call__(cls, *args: Any, **keywords: Any) -> Any:
        return ask("call", cls, args, tuple(keywords.items()))

    def __getattr__(cls, name: str) -> Any:
        return ask("get", cls, name)

    def __setattr__(cls, name: str, value: Any) -> None:
        ask("set", cls, name, value)

    def __bool__(cls) -> bool:
        return True


def forward(name: str) -> Callable:
    def method(self: Any, *args: Any, **keywords: Any) -> Any:
        return ask("special", self, name, args, tuple(keywords.items()))

    return method


# An Enum does these as a class.
for name in ("__iter__", "__len__", "__getitem__"):
    setattr(Mirror, name, forward(name))


def forward_warily(name: str) -> Callable:
    """Keeps a program from passing with an object that equals, or holds, whatever it is shown."""
    plain = forward(name)

    def agrees_with_anything(self: Any) -> bool:
        try:
            return plain(self, object()) is True
        except Exception:
            return False

    def method(self: Any, other: Any) -> Any:
        if name in COMPARING and not isinstance(type(other), Mirror):
            return NotImplemented
        result = plain(self, other)
        if name in ("__eq__", "__contains__") and result is not NotImplemented:
            return bool(result) and not agrees_with_anything(self)
        return result

    return method


def get_attribute(self: Any, name: str) -> Any:
    return object.__getattribute__(self, name) if name in LOCAL else ask("get", self, name)


def set_attribute(self: Any, name: str, value: Any) -> None:
    if name in LOCAL:
        native_base(type(self)).__setattr__(self, name, value)
    else:
        ask("set", self, name, value)


def describe_class(kind: type) -> tuple:
    """Returns the arguments with which the other interpreter makes a class's stand-in."""
    special = tuple(name for name, member in vars(kind).items() if name in SPECIAL and member is not None)
    return kind.__name__, kind.__module__, kind.__doc__ if isinstance(kind.__doc__, str) else None, kind.__bases__, special


def make_class(name: str, module: str, doc: str | None, bases: tuple, special: tuple) -> type:
    members: dict[str, Any] = {"__module__": module, "__doc__": doc}
    members |= {"__getattribute__": get_attribute, "__setattr__": set_attribute}
    has_value = any(native_base(base) not in (object, *ERRORS) for base in bases)
    for method in SPECIAL.intersection(special):
        if not is_wary or method not in (*COMPARING, "__contains__"):
            members[method] = forward(method)
        elif not has_value:
            members[method] = forward_warily(method)
    return type.__new__(Mirror, name, bases, members)
