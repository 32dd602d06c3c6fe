"""Options are checked before anything runs."""

from decimal import Decimal
from fractions import Fraction

import pytest

import sqlmine
from sqlmine.options import Options


@pytest.mark.parametrize(
    "options, message",
    [
        ({"min_count": None, "rules": False}, "rules=False needs a threshold: min_support"),
        ({"min_count": None, "itemsets": "closed"}, "itemsets=closed needs a threshold"),
        ({"min_count": None, "negative": True}, "negative needs a threshold"),
        ({"min_count": None, "top": 5, "rank_by": "lift"}, "rank_by=lift needs a threshold"),
        ({"rank_by": "lift"}, "rank_by needs top"),
        ({"top": 5, "rank_by": "lfit"}, "no measure 'lfit' for rank_by. Measures: 'lift'"),
        ({"top": 5, "rank_by": "incremental_value"}, "incremental_value needs value"),
        ({"measures": "phi,jacard"}, "no measure 'jacard'. Measures: 'jaccard'"),
        ({"significance": 5}, "significance is an error rate"),
        ({"significance": 0.05, "max_consequent": 2}, "max_consequent must be 1"),
        ({"significance": 0.05, "rules": False}, "needs itemsets=self_sufficient"),
        ({"significance": 0.05, "holdout": True, "weight": "w"}, "holdout cannot go with weight"),
        ({"holdout": True}, "holdout needs significance"),
        ({"itemsets": "self_sufficient"}, "needs significance"),
        ({"consequent": "A", "rules": False}, "consequent is about rules"),
        ({"is_first_look": True}, "no option 'is_first_look'"),
        ({"min_support": 5}, r"\(0, 1\].*min_count"),
        ({"min_support": 0}, r"\(0, 1\].*min_count"),
        ({"min_support": "0.1"}, "min_support must be a finite number"),
        ({"min_support": float("nan")}, "min_support must be a finite number"),
        ({"min_confidence": 80}, r"min_confidence is a share in \[0, 1\]"),
        ({"min_lift": -1}, "min_lift"),
        ({"min_count": 0.5}, "min_count must be a whole number"),
        ({"min_count": True}, "min_count must be a whole number"),
        ({"max_length": 0}, "max_length must be a whole number from 1"),
        ({"algorithm": "magic"}, "one of auto, apriori, eclat, fpgrowth"),
        ({"rules": "no"}, "True or False"),
        ({"into": ""}, "into must be non-empty text"),
        ({"min_suport": 0.1}, "no option 'min_suport'. Options: 'min_support'"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(sqlmine.Error, match=message):
        sqlmine.mine("lines", **{"min_count": 1} | options)


def test_any_kind_of_number_will_do():
    options = Options.from_keywords(
        {"min_support": Fraction(1, 4), "min_confidence": Decimal("0.5"), "max_results": 1e6}
    )
    assert (options.min_support, options.min_confidence, options.max_results) == (0.25, 0.5, 10**6)
