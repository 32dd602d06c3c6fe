"""What the report and the notebook both say about a run."""

from dataclasses import dataclass

from sqlmine.formatting import listed, plural
from sqlmine.options import Options, Trait
from sqlmine.report import privacy, selection
from sqlmine.store.notes import notes_on
from sqlmine.store.result import RulesResult


@dataclass(frozen=True)
class Overview:
    source: str
    figures: dict[str, str]
    notes: list[str]
    omissions: list[str]
    """What the run holds and the report does not."""
    settings: dict[str, str]
    date: str


def of(result: RulesResult) -> Overview:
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
        source=privacy.without_folders(result.source),
        figures={plural(count, noun): f"{count:,}" for noun, count in counts.items()},
        notes=[note for note in notes_on(result) if not privacy.is_about_a_file(note)],
        omissions=_omissions(result),
        settings=_settings(result),
        date=f"{started.day} {started:%B %Y, %H:%M} UTC" if started else "",
    )


def _omissions(result: RulesResult) -> list[str]:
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


def _settings(result: RulesResult) -> dict[str, str]:
    settings = {"read as": result.reading}
    for name in result.given(Trait.NONE):
        settings[name] = _shown(name, result.options[name], result.stored.database.dialect)
    settings["lowest count"] = f"{result.min_count:,}"
    settings["algorithm"] = result.algorithm
    settings["tables"] = ", ".join(result.tables.values())
    return settings


def _shown(name: str, value: object, dialect: str) -> str:
    if isinstance(value, list | tuple):
        return listed(_shown(name, part, dialect) for part in value)
    if name in Options.declared(Trait.SQL):
        return privacy.without_text(str(value), dialect)
    return privacy.without_folders(str(value)) if name in ("taxonomy", "known") else str(value)
