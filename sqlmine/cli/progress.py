"""What the command line prints on stderr while it mines."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from sqlmine.cli.terminal import Console
from sqlmine.search import Progress
from sqlmine.search.monitor import LevelStats

_LEVEL_ROW = "{:>5}  {:>14}  {:>14}  {:>12}  {:>8}"


@contextmanager
def shown(quiet: bool, show_sql: bool) -> Iterator[Progress]:
    console = Console(stderr=True)
    console.quiet = quiet

    def on_level(level: LevelStats) -> None:
        if level.size == 1:
            header = _LEVEL_ROW.format("level", "candidates", "pruned", "frequent", "time")
            console.print(header, style="dim")
        counts = (f"{each:,}" for each in (level.candidates, level.pruned, level.frequent))
        console.print(_LEVEL_ROW.format(level.size, *counts, f"{level.seconds:.2f} s"))

    with ExitStack() as stack:
        # The summary repeats the run's warnings, so they need no handler of their own.
        stack.enter_context(_logging_to(logging.NullHandler(), logging.WARNING))
        if show_sql:
            handler = logging.StreamHandler()
            handler.terminator = "\n\n"
            handler.addFilter(logging.Filter("sqlmine.sql"))
            stack.enter_context(_logging_to(handler, logging.DEBUG))
        elif console.is_terminal:
            stack.enter_context(console.status("Mining"))
        yield on_level
    console.print()


@contextmanager
def _logging_to(handler: logging.Handler, level: int) -> Iterator[None]:
    log = logging.getLogger("sqlmine")
    log.addHandler(handler)
    log.setLevel(level)
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(logging.NOTSET)
