"""One HTML file that shows a stored run, and works offline."""

from importlib.util import find_spec
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from sqlmine.errors import Error
from sqlmine.export.target import Output
from sqlmine.report import overview, payload, selection
from sqlmine.store.result import RulesResult

ENDINGS = (".html", ".htm")
_PAGE = Path(__file__).parent / "page"
# In the order that they need each other.
_SCRIPTS = ("common.js", "charts.js", "network.js", "table.js", "main.js")

pages = Environment(
    loader=FileSystemLoader(_PAGE),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def write(result: RulesResult, path: Path) -> None:
    if path.suffix.lower() not in ENDINGS:
        raise Error(f"A report is HTML, so end its name in .html: {str(path)!r}.")
    plotly = _plotly()
    with Output(path) as output, result.stored.connected() as engine:
        chosen = selection.read(result, engine)
        page = pages.get_template("report.html").render(
            run=overview.of(result),
            data=payload.fitted(result, chosen),
            plotly=plotly,
            style=(_PAGE / "report.css").read_text("utf-8"),
            scripts=[(_PAGE / name).read_text("utf-8") for name in _SCRIPTS],
        )
        with output.staging(engine, result.input_files) as staged:
            staged.write_text(page, "utf-8", errors="backslashreplace")


def _plotly() -> str:
    """plotly.js, which comes inside the Python package. That need not be imported."""
    spec = find_spec("plotly")
    if not spec or not spec.origin:
        raise Error("A report needs plotly. Install sqlmine with its [report] extra.")
    return (Path(spec.origin).parent / "package_data" / "plotly.min.js").read_text("utf-8")
