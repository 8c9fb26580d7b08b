"""Sets up the interpreter, once, in the build. What is imported here is in the image, and costs a test nothing."""

import _functools
import sys

# The C version of @cache runs out of the host's stack after about 400 levels of recursion.
# Without this name functools uses its Python version, which takes no host stack but two frames a level.
del _functools._lru_cache_wrapper
sys.setrecursionlimit(2000)

import io

COMMON = """bisect collections contextlib copy dataclasses datetime decimal enum fractions functools hashlib heapq
    itertools json math operator random re statistics string textwrap time typing"""
for name in COMMON.split():
    __import__(name)

# Output is unbuffered, so that what was printed survives a run that is stopped.
sys.stdout = sys.__stdout__ = io.TextIOWrapper(io.FileIO(1, "w", closefd=False), "utf-8", write_through=True)
sys.stdin.reconfigure(encoding="utf-8", newline=None)
sys.argv = ["main.py"]
