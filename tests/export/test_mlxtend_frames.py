"""Code written for mlxtend keeps working on our frames."""

import pandas
import pytest
from mlxtend.frequent_patterns import apriori, association_rules

import sqlmine

# Z is in every basket, which makes several measures 0/0.
BASKETS = ["ABZ", "ABCZ", "ACZ", "BZ", "ABDZ", "CDZ", "ABCDZ", "Z"]


def in_order(frame):
    sets = [name for name in ("itemsets", "antecedents", "consequents") if name in frame]
    return frame.sort_values(sets, key=lambda side: side.map(lambda x: str(sorted(x)))).reset_index(
        drop=True
    )


@pytest.mark.filterwarnings("ignore:invalid value")
def test_the_frames_equal_mlxtends_own(mine):
    onehot = pandas.DataFrame([{item: item in basket for item in "ABCDZ"} for basket in BASKETS])
    itemsets = apriori(onehot, min_support=0.25, use_colnames=True)
    rules = association_rules(itemsets, len(onehot), min_threshold=0.3)
    result = mine(BASKETS, min_support=0.25, min_confidence=0.3)
    for ours, theirs in (result.itemsets, itemsets), (result.rules, rules):
        pandas.testing.assert_frame_equal(in_order(ours.to_mlxtend()), in_order(theirs))


def test_each_segment_has_its_own_n(mine):
    frame = mine(
        [[1, 2], [1, 2], [1], [1, 2], [3]], min_count=1, by="tid < 2 AS Early"
    ).rules.to_mlxtend()
    from_one = frame[frame["antecedents"] == {"1"}]
    assert dict(zip(from_one["Early"], from_one["antecedent support"], strict=True)) == {
        True: 1,
        False: 2 / 3,
    }


def test_no_rules_give_the_same_columns_and_types(mine):
    full = mine("AB", min_count=1).rules.to_mlxtend()
    assert mine("A B", min_count=1).rules.to_mlxtend().dtypes.equals(full.dtypes)


def test_other_tables_are_refused(mine):
    with pytest.raises(sqlmine.Error, match="Use to_pandas"):
        mine("AB", min_count=1).pairs.to_mlxtend()
