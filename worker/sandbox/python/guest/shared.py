"""The objects that both interpreters know, and the messages that keep them in step.

A message is JSON with these keys, which are read in this order:
  new      [id, class, value] for each object that crosses for the first time; a class has no class, and its description as its value
  filled   [id, items] for each container that is new or has changed
  body     what is said
  dropped  the ids of the containers that the sender no longer has
"""

import json
import sys
from itertools import count
from operator import is_
from typing import Any

from _mirrors import Mirror, describe_class, make_class
from _values import ATOMS, CONTAINERS, ERRORS, FROZEN, NATIVE, SMALL, contents, is_native, native_base, plain_arguments, refill


class Shared:
    def __init__(self, first_id: int) -> None:
        # One interpreter gives the odd ids, and the other the even ones.
        self.next_id = count(first_id, 2)
        self.objects: dict[int, Any] = {}
        self.ids: dict[int, int] = {}
        # This has, for each container, its built-in type and what the other interpreter believes it to hold.
        self.containers: dict[int, tuple[type, list | None]] = {}
        self.is_reading = False

    def write(self, body: tuple) -> str:
        new: list = []
        encoded = [self.encode(value, new) for value in body]
        # Reading a set may ask for an item's hash, while other containers are only half filled.
        filled, dropped = ([], []) if self.is_reading else self.changes(new)
        return json.dumps({"new": new, "filled": filled, "body": encoded, "dropped": dropped})

    def read(self, text: str) -> list:
        message = json.loads(text)
        was_reading, self.is_reading = self.is_reading, True
        try:
            for key, kind, value in message["new"]:
                self.add(key, self.make(self.decode(kind), self.decode(value)), [])
            for key, encoded in message["filled"]:
                base, _ = self.containers[key]
                refill(self.objects[key], base, [self.decode(item) for item in encoded])
                self.containers[key] = base, contents(self.objects[key], base)
            body = [self.decode(value) for value in message["body"]]
        finally:
            self.is_reading = was_reading
        for key in message["dropped"]:
            self.drop(key)
        return body

    def encode(self, value: Any, new: list) -> Any:
        kind = type(value)
        if kind in ATOMS or kind is int and -SMALL < value < SMALL:
            return value
        if kind in FROZEN:
            return [kind.__name__, *(self.encode(part, new) for part in FROZEN[kind][0](value))]
        if kind in ERRORS:
            return [kind.__name__, *(self.encode(part, new) for part in value.args)]
        if isinstance(value, type) and is_native(value):
            return ["class", value.__name__]
        if id(value) not in self.ids:
            self.introduce(value, new)
        return ["shared", self.ids[id(value)]]

    def introduce(self, value: Any, new: list) -> None:
        if isinstance(value, type):
            description = None, describe_class(value)
        else:
            description = type(value), plain_arguments(value)
        encoded = [self.encode(part, new) for part in description]
        key = next(self.next_id)
        self.add(key, value, None)
        new.append([key, *encoded])

    def decode(self, encoded: Any) -> Any:
        if type(encoded) is not list:
            return encoded
        tag, *parts = encoded
        if tag == "shared":
            return self.objects[parts[0]]
        if tag == "class":
            return NATIVE[parts[0]]
        kind = NATIVE[tag]
        build = kind if kind in ERRORS else FROZEN[kind][1]
        return build(*map(self.decode, parts))

    def make(self, kind: type | None, value: Any) -> Any:
        if kind is None:
            return make_class(*value)
        if not (is_native(kind) or isinstance(kind, Mirror)):
            raise TypeError("only a class's own interpreter makes its instances")
        return native_base(kind).__new__(kind, *value)

    def add(self, key: int, value: Any, known_contents: list | None) -> None:
        self.objects[key] = value
        self.ids[id(value)] = key
        if (base := native_base(type(value))) in CONTAINERS:
            self.containers[key] = base, known_contents

    def drop(self, key: int) -> None:
        del self.ids[id(self.objects.pop(key))]
        del self.containers[key]

    def changes(self, new: list) -> tuple[list, list]:
        """Returns the containers that have changed, and those that nothing here refers to, which it forgets."""
        filled = []
        waiting = list(self.containers)
        for key in waiting:
            base, known = self.containers[key]
            items = contents(self.objects[key], base)
            if known is None or len(items) != len(known) or not all(map(is_, items, known)):
                self.containers[key] = base, items
                first_new = len(new)
                filled.append([key, [self.encode(item, new) for item in items]])
                waiting.extend(entry[0] for entry in new[first_new:] if entry[0] in self.containers)
        # Without this, each call of a long test would look through the lists of all the calls before it.
        # The two references are the table's own, and the one that is being counted.
        dropped = [key for key in waiting if sys.getrefcount(self.objects[key]) <= 2 and is_native(type(self.objects[key]))]
        for key in dropped:
            self.drop(key)
        return filled, dropped
