"""R's arules reads our PMML. Needs Rscript on the PATH, with the packages arules and XML."""

import shutil
import subprocess

import pytest

import sqlmine

# arules mines its own copy of Groceries, and compares that with what it reads.
COMPARISON = """
library(arules)
data(Groceries)
itemLabels(Groceries) <- trimws(itemLabels(Groceries))
named <- function(side) sapply(LIST(side), function(items) paste(sort(items), collapse = "|"))
keys <- function(rules) paste(named(lhs(rules)), "=>", named(rhs(rules)))

ours <- read.PMML("rules.pmml")
theirs <- apriori(Groceries, list(support = 0.001, confidence = 0.5, minlen = 2))
stopifnot(length(ours) == length(theirs), setequal(keys(ours), keys(theirs)))
expected <- interestMeasure(
    theirs, c("support", "confidence", "lift", "leverage", "jaccard"), Groceries
)[match(keys(ours), keys(theirs)), ]
read <- quality(ours)[c("support", "confidence", "lift", "leverage", "affinity")]
stopifnot(max(abs(as.matrix(read) - as.matrix(expected))) < 1e-10)
cat("same:", length(ours), info(ours)$ntransactions, length(read.PMML("itemsets.pmml")))
"""


@pytest.mark.by_hand
def test_arules_reads_the_rules_that_it_would_mine(data, tmp_path):
    if not shutil.which("Rscript"):
        pytest.skip("Rscript is not on the PATH: install r-arules and r-xml from conda-forge")
    options = {"min_support": 0.001, "min_confidence": 0.5, "max_consequent": 1}
    result = sqlmine.mine(data / "groceries.csv", layout="basket", **options)
    result.rules.write(tmp_path / "rules.pmml")
    result.itemsets.write(tmp_path / "itemsets.pmml")
    (tmp_path / "compare.R").write_text(COMPARISON)
    done = subprocess.run(["Rscript", "compare.R"], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.endswith(f"same: 5668 9835 {result.itemset_count}"), done.stderr
