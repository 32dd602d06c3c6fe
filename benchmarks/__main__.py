"""The command: `python -m benchmarks`, from the repository's root."""

import json
import os
import platform
from dataclasses import asdict
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from pathlib import Path

import click
import duckdb

from benchmarks import report
from benchmarks.commands import command, data_flag, repeats_flag
from benchmarks.miners import MINERS, PEERS
from benchmarks.runner import run_workload
from benchmarks.task import Limits, Outcome
from benchmarks.workloads import JOBS, WORKLOADS

_POSITIVE = click.FloatRange(min=0, min_open=True)


@command()
@click.option("-w", "--workload", "workloads", multiple=True, type=click.Choice(list(WORKLOADS)))
@click.option("-j", "--job", "jobs", multiple=True, type=click.Choice(JOBS))
@click.option("-m", "--miner", "miners", multiple=True, type=click.Choice(MINERS))
@click.option("-a", "--algorithm", "algorithms", multiple=True, default=["auto"], help="sqlmine's.")
@repeats_flag(default=3)
@click.option("--threads", type=click.IntRange(min=1), default=os.cpu_count() or 1)
@click.option("--timeout", type=_POSITIVE, default=60.0, help="Seconds allowed for one run.")
@click.option("--memory", type=_POSITIVE, default=8.0, help="Gigabytes allowed for one process.")
@data_flag
@click.option(
    "--json",
    "json_file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Save every run of every method here.",
)
@click.option(
    "--chart", type=click.Path(dir_okay=False, path_type=Path), help="An SVG or PNG file."
)
def main(
    workloads: tuple[str, ...],
    jobs: tuple[str, ...],
    miners: tuple[str, ...],
    algorithms: tuple[str, ...],
    repeats: int,
    threads: int,
    timeout: float,
    memory: float,
    data: Path,
    json_file: Path | None,
    chart: Path | None,
) -> None:
    """Time sqlmine and its peers from a DuckDB table to a table of results, and print Markdown.

    -w, -j, -m and -a may be repeated; the first three default to all. The command fails if
    sqlmine fails or gives a wrong count.
    """
    miners = miners or MINERS
    for miner in miners:
        if miner in PEERS and find_spec(PEERS[miner].package) is None:
            raise click.UsageError(f"{miner} is not installed. Install it, or choose with --miner.")
    limits = Limits(repeats, threads, timeout, int(memory * 1e9))
    setting = _setting(miners, limits)
    outcomes: list[Outcome] = []
    for name in workloads or WORKLOADS:
        workload = WORKLOADS[name]
        try:
            for outcome in run_workload(workload, data, jobs or JOBS, miners, algorithms, limits):
                outcomes.append(outcome)
                _show_progress(outcome)
                if json_file:
                    raw = {"setting": setting, "outcomes": list(map(asdict, outcomes))}
                    json_file.write_text(json.dumps(raw, indent=2) + "\n")
        except duckdb.IOException as error:
            raise click.ClickException(
                f"Cannot load {name}: {str(error).splitlines()[0]}\n"
                f"Put it in {data} or set --data. Its source: {workload.published}."
            ) from error
    click.echo(f"{setting}\n\n{report.markdown(outcomes)}")
    if chart:
        from benchmarks.chart import draw

        draw(report.rule_job_ratios(outcomes), chart)
    if any(outcome.task.miner == "sqlmine" and not outcome.correct for outcome in outcomes):
        raise click.ClickException("sqlmine failed or gave a wrong count.")


def _show_progress(outcome: Outcome) -> None:
    task = outcome.task
    result = f"{outcome.failure} ({task.method})" if outcome.failure else report.describe(outcome)
    click.echo(f"{task.workload_name} {task.job} {task.contender}: {result}", err=True)


def _setting(miners: tuple[str, ...], limits: Limits) -> str:
    """What a reader needs in order to compare this run with another."""
    packages = dict.fromkeys(name.partition("_")[0] for name in ("duckdb", *miners))
    versions = ", ".join(f"{name} {_version(name)}" for name in packages)
    return (
        f"{platform.system()} {platform.machine()}, {limits.threads} of {os.cpu_count()} threads, "
        f"best of up to {limits.repeats}, at most {limits.timeout_seconds:g} s and "
        f"{limits.memory_bytes / 1e9:g} GB. Python {platform.python_version()}, {versions}."
    )


def _version(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return "(checkout)"


if __name__ == "__main__":
    main()
