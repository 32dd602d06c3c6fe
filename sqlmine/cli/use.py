"""The commands that use a stored run."""

from pathlib import Path
from typing import Any

import click

from sqlmine import api
from sqlmine.cli.flags import Command, flags_for, output_flag, show_flag, stored_run_flags
from sqlmine.errors import Error
from sqlmine.options import ReadOptions, Trait
from sqlmine.options.groups import Filters
from sqlmine.use import Result
from sqlmine.use.evaluate import evaluate as evaluate_rules
from sqlmine.use.recommend import for_table

reading_flags = flags_for(ReadOptions, Trait.PER_SOURCE)


def open_rules(db: str, into: str) -> Result:
    result = api.open(db, into)
    if not isinstance(result, Result):
        raise Error(f"The run {into!r} holds GUHA hypotheses, not rules.")
    return result


def _pairs(
    context: click.Context, parameter: click.Parameter, given: tuple[str, ...]
) -> dict[str, str]:
    if not all("=" in text for text in given):
        raise click.BadParameter("Write column=value.")
    return dict(text.split("=", 1) for text in given)


segment_flag = click.option(
    "--segment", multiple=True, callback=_pairs, help="Which segment, as column=value."
)


def scoring_flags(command: Command) -> Command:
    click.option(
        "--rank-by",
        help="The measure that scores an item. Default: confidence, or a --top-per-item run's own.",
    )(command)
    return click.option(
        "--top", type=int, default=5, show_default=True, help="Items for each basket."
    )(command)


@click.command()
@click.argument("source", required=False)
@stored_run_flags
@click.option("--basket", multiple=True, help="An item of one basket, in place of SOURCE.")
@segment_flag
@scoring_flags
@click.option("--fallback", type=click.Choice(["popular"]), help="Fill up with best sellers.")
@click.option("--view", help="Create a view of this name, in place of a table.")
@reading_flags
@output_flag
@show_flag
def recommend(
    source: str | None,
    db: str,
    into: str,
    basket: tuple[str, ...],
    segment: dict[str, str],
    view: str | None,
    output: Path | None,
    show: int,
    **keywords: Any,
) -> None:
    """For each basket in SOURCE, store the best items that it lacks."""
    from sqlmine.cli import display_use

    if bool(source) == bool(basket) or (basket and (view or output)) or (view and output):
        raise Error("Give SOURCE, perhaps with --view or --output, or else --basket for each item.")
    result = open_rules(db, into)
    if view and segment:
        raise Error("--segment is for one basket. A view's baskets have their own columns.")
    if view:
        result.recommend_sql(str(source), view=view, **keywords)
        click.echo(f"Created the view {view}")
    elif basket:
        display_use.show_offers(result.recommend(list(basket), segment=segment, **keywords))
    else:
        table = for_table(result.stored, source, segment, keywords, output)
        display_use.show_recommendations(table, show)
        display_use.show_destination(table, output)


@click.command()
@click.argument("source")
@stored_run_flags
@scoring_flags
@reading_flags
@output_flag
@show_flag
def evaluate(
    source: str, db: str, into: str, output: Path | None, show: int, **keywords: Any
) -> None:
    """Score a stored run's rules on the transactions in SOURCE."""
    from sqlmine.cli import display_use

    result = open_rules(db, into)
    top, rank_by = keywords.pop("top"), keywords.pop("rank_by")
    evaluation = evaluate_rules(result.stored, source, top, rank_by, keywords, output)
    display_use.show_evaluation(result, evaluation, top, show)
    display_use.show_destination(evaluation.rules, output)


@click.command()
@click.argument("source", required=False)
@stored_run_flags
@click.option("--antecedent", multiple=True, required=True, help="An item on the left.")
@click.option("--consequent", multiple=True, required=True, help="An item on the right.")
@segment_flag
@click.option("--examples", type=int, default=5, show_default=True, help="Transactions to name.")
@reading_flags
def explain(db: str, into: str, **keywords: Any) -> None:
    """Explain one rule, on the run's own source or on SOURCE."""
    from sqlmine.cli import display_use

    display_use.show_explanation(open_rules(db, into).explain(**keywords))


@click.command()
@stored_run_flags
@flags_for(Filters)
@output_flag
@show_flag
def rules(db: str, into: str, output: Path | None, show: int, **filters: Any) -> None:
    """Filter and sort a stored run's rules."""
    from sqlmine.cli import display

    result = open_rules(db, into)
    limit = show if filters["limit"] is None else filters["limit"]
    shown: dict[str, Any] = filters | {"limit": limit}
    found = result.find(**shown)
    if output:
        result.save_found(output, **filters)
    display.show_rules(result, found, filters["sort"] or result.ranking)
    if not found:
        click.echo("No rule passes these filters." if result.rule_count else "The run has no rule.")
    if output:
        click.echo(f"Saved {output}")


@click.command()
@stored_run_flags
@click.option("--output", type=click.Path(path_type=Path), default="report.html", show_default=True)
def report(db: str, into: str, output: Path) -> None:
    """Write one HTML file that shows a stored run, and works offline."""
    open_rules(db, into).report(output)
    click.echo(f"Saved {output}")
