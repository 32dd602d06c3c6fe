"""What the tests share. Benchmarks import the engines from here too, without pytest."""

from pathlib import Path

from sqlmine.options import Options

ALGORITHMS = Options.declared()["algorithm"].kind.choices
COUNTERS = [algorithm for algorithm in ALGORITHMS if algorithm != "auto"]
RESULTS = {f"sqlmine_{kind}" for kind in ("items", "itemsets", "pairs", "rules", "run")}
AWKWARD = ["it's", 'a"b', "back\\slash", "x; DROP TABLE lines", "{{ 1 }}", "${x}", "100%", "?"]
AWKWARD += ["two\nlines", "🍺", "select", "verbatim_41_", "-- no", "w" * 300]
ROOT = Path(__file__).parents[2]
