"""The report and the exports read the same from every engine."""

from sqlmine.report import selection
from tests.test_exports import models, sheet
from tests.test_report import data_of

BASKETS = ["abc", "abc", "ab", "de", "ab", "ac", "bcd"]
COLUMNS = {"tid": "BIGINT", "item": "TEXT", "Store": "TEXT"}
ROWS = [
    (tid, item, "north" if tid < 4 else None)
    for tid, basket in enumerate(BASKETS)
    for item in basket
]


def test_reports_and_files_equal_duckdbs(warehouse, duck, tmp_path, monkeypatch):
    monkeypatch.setattr(selection, "MOST_RULES", 16)
    for engine in warehouse, duck:
        engine.load_table("lines", COLUMNS, ROWS)
    for options in {}, {"by": "Store"}:
        outputs = []
        for engine in warehouse, duck:
            result = engine.mine(min_count=1, **options)
            result.rules.write(tmp_path / "rules.pmml")
            result.items.write(tmp_path / "items.xlsx")
            sizes = [model.attrib for model in models(tmp_path / "rules.pmml")]
            items = sorted(sheet(tmp_path / "items.xlsx")[1:], key=str)
            outputs.append((data_of(result, tmp_path), sizes, items))
        assert outputs[0] == outputs[1]
