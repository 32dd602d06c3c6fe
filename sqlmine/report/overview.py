"""What the report and the notebook both say about a run."""

from dataclasses import dataclass
from pathlib import PurePath

from sqlmine.options import Options
from sqlmine.readable import listed, plural
from sqlmine.report import selection
from sqlmine.result import Result
from sqlmine.source import is_file


@dataclass(frozen=True)
class Overview:
    source: str
    figures: dict[str, str]
    notes: list[str]
    omissions: list[str]
    """What the run holds and the report does not."""
    settings: dict[str, str]
    date: str


def of(result: Result) -> Overview:
    counts = {
        "transaction": result.transactions,
        "frequent item": result.item_count,
        "itemset": result.itemset_count,
        "rule": result.rule_count,
    }
    if result.segments is not None:
        counts["segment"] = result.segment_count
    started = result.started_at
    return Overview(
        # A file's folders mean nothing to those who are sent the report.
        source=PurePath(result.source).name if is_file(result.source) else result.source,
        figures={plural(count, noun): f"{count:,}" for noun, count in counts.items()},
        notes=result.notes,
        omissions=_omissions(result),
        settings=_settings(result),
        date=f"{started.day} {started:%B %Y, %H:%M} UTC" if started else "",
    )


def _omissions(result: Result) -> list[str]:
    notes = []
    if result.segments is not None and result.segment_count > selection.MOST_SEGMENTS:
        notes.append(
            f"Only the {selection.MOST_SEGMENTS} largest segments that were mined are shown. "
            f"All are in the table {result.segments.name}."
        )
    if result.negative_rules:
        notes.append(
            f"Negative rules are not shown. The table {result.negative_rules.name} holds "
            f"{result.negative_rules.count:,}."
        )
    return notes


def _settings(result: Result) -> dict[str, str]:
    settings = {"read as": result.reading}
    for name, option in Options.declared().items():
        value = result.options.get(name)
        if value not in (None, [], (), {}, option.default):
            settings[name] = listed(value) if isinstance(value, list | tuple) else str(value)
    settings["lowest count"] = f"{result.min_count:,}"
    settings["algorithm"] = result.algorithm
    settings["tables"] = ", ".join(result.tables.values())
    return settings
