"""The functions that the host calls. Each takes a text and returns one."""

import gc
import json
import random
from collections.abc import Callable

from _bridge import Bridge
from _failures import describe, describe_exit, reserve
from _judge import Judge
from _program import Program

side: Bridge


def run_program(request: str) -> str:
    global side
    side = program = Program()
    return ending(lambda: program.run(**json.loads(request)))


def run_test(request: str) -> str:
    global side
    side = judge = Judge()
    return ending(lambda: judge.run(**json.loads(request)))


def answer(message: str) -> str:
    return side.answer(message)


def ending(run: Callable[[], None]) -> str:
    random.seed()  # Or every run would draw the numbers that are frozen in the image.
    try:
        run()
    except SystemExit as error:
        return json.dumps(describe_exit(error))
    except BaseException as error:
        return json.dumps({"error": side.describe(error)})
    return "{}"


# The first description imports modules, which are better in the image. It must not use up the reserve.
kept = reserve.copy()
describe(ValueError())
reserve.extend(kept)
del kept
gc.collect()
gc.freeze()
