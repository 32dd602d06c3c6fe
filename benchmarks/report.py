"""Outcomes as Markdown. A ratio is a peer's seconds over sqlmine's: above 1, sqlmine wins."""

from collections.abc import Iterable, Sequence
from statistics import geometric_mean

from benchmarks.miners import PEERS
from benchmarks.task import Outcome

# One job of one workload: each contender's best outcome.
Row = dict[str, Outcome]

_RIVALS = {"fastest peer": tuple(PEERS), "pyfim": ("pyfim",), "mlxtend": ("mlxtend",)}
# So small that it measures fixed costs, not mining.
_NOT_IN_MEANS = "groceries"
_MEANS = {
    "single_rules and all_rules": ("single_rules", "all_rules"),
    "single_rules": ("single_rules",),
    "itemsets": ("itemsets",),
}


def markdown(outcomes: Sequence[Outcome]) -> str:
    rows = _best(outcomes)
    contenders = list(dict.fromkeys(outcome.task.contender for outcome in outcomes))
    ratios = {
        f"{rival} / {ours}": (peers, ours)
        for ours in contenders
        if ours not in PEERS
        for rival, peers in _RIVALS.items()
        if set(peers) & set(contenders)
    }
    times, peaks, means = [], [], []
    for (workload, job), row in rows.items():
        expected = next(iter(row.values())).task.workload.expected(job)
        times.append(
            [workload, job, f"{expected:,}"]
            + [describe(row[name]) if name in row else "" for name in contenders]
            + [_times(_ratio(row, *pair)) for pair in ratios.values()]
        )
        peaks.append([workload, job] + [_megabytes(row.get(name)) for name in contenders])
    for label, jobs in _MEANS.items():
        chosen = [row for (name, job), row in rows.items() if job in jobs and name != _NOT_IN_MEANS]
        if chosen and ratios:
            cells = [_mean(_ratio(row, *pair) for row in chosen) for pair in ratios.values()]
            means.append([label, *cells])
    sections = [
        _table("Seconds", ["workload", "job"], ["results", *contenders, *ratios], times),
        _table(f"Geometric means, without {_NOT_IN_MEANS}", ["jobs"], list(ratios), means),
        _table("Peak memory above the loaded table, MB", ["workload", "job"], contenders, peaks),
    ]
    return "\n\n".join(filter(None, sections))


def rule_job_ratios(outcomes: Sequence[Outcome]) -> dict[str, float]:
    ratios = {
        f"{workload}, {job}": _ratio(row, tuple(PEERS), "sqlmine")
        for (workload, job), row in _best(outcomes).items()
        if job != "itemsets" and "sqlmine" in row
    }
    return {job: ratio for job, ratio in ratios.items() if ratio}


def describe(outcome: Outcome) -> str:
    """The seconds, with a peer's method and any wrong count, or else the kind of failure."""
    if outcome.failure:
        return outcome.failure.partition(":")[0]
    notes = [outcome.task.method] if outcome.task.miner in PEERS else []
    if not outcome.correct:
        notes.append(f"**wrong count: {outcome.count:,}**")
    return f"{outcome.seconds:.3f}" + (f" ({', '.join(notes)})" if notes else "")


def _best(outcomes: Sequence[Outcome]) -> dict[tuple[str, str], Row]:
    rows: dict[tuple[str, str], Row] = {}
    for outcome in outcomes:
        task = outcome.task
        row = rows.setdefault((task.workload_name, task.job), {})
        so_far = row.get(task.contender, outcome)
        row[task.contender] = min(so_far, outcome, key=lambda o: (not o.correct, o.seconds))
    return rows


def _ratio(row: Row, peers: Sequence[str], ours: str) -> float | None:
    # A peer's time counts even when its answer is wrong: the doubt goes against sqlmine.
    finished = [row[peer].seconds for peer in peers if peer in row and row[peer].runs]
    return min(finished) / row[ours].seconds if finished and row[ours].correct else None


def _mean(ratios: Iterable[float | None]) -> str:
    known = [ratio for ratio in ratios if ratio is not None]
    return f"{_times(geometric_mean(known))} (n={len(known)})" if known else ""


def _times(ratio: float | None) -> str:
    return "" if ratio is None else f"{ratio:.2f}x"


def _megabytes(outcome: Outcome | None) -> str:
    if outcome is None or outcome.peak_bytes is None:
        return ""
    return f"{outcome.peak_bytes / 1e6:,.0f}"


def _table(title: str, labels: list[str], figures: list[str], rows: list[list[str]]) -> str:
    """Labels to the left and figures to the right, padded so that it reads well in a terminal."""
    if not rows:
        return ""
    header = labels + figures
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    sides = "<" * len(labels) + ">" * len(figures)
    layout = list(zip(sides, widths, strict=True))
    rule = ["-" * (width - 1) + (":" if side == ">" else "-") for side, width in layout]
    line = "| " + " | ".join(f"{{:{side}{width}}}" for side, width in layout) + " |"
    return "\n".join([f"### {title}", "", *(line.format(*row) for row in [header, rule, *rows])])
