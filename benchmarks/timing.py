"""The best of several runs, in this process."""

import math
import time
from collections.abc import Callable
from typing import TypeVar

Answer = TypeVar("Answer")

# Noise matters little to a run this long, so it is not repeated.
SLOW_SECONDS = 5


def timed(
    work: Callable[[], Answer], repeats: int = 1, slow_seconds: float = SLOW_SECONDS
) -> tuple[float, Answer]:
    """The best time, and the last answer."""
    best = math.inf
    for _ in range(repeats):
        started = time.perf_counter()
        answer = work()
        best = min(best, time.perf_counter() - started)
        if best > slow_seconds:
            break
    return best, answer
