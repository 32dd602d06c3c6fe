{% set key = ["itemset", "antecedent", "size", "given", "support_count"] %}
-- One row per test and segment: how often its sides would meet by chance, among baskets of like
-- size. This is Mantel and Haenszel's expected count.
WITH {% include "rules/expected/margins.sql" %}


SELECT
    {{ key | join(", ") }},
    segment,
    sum(CAST(r AS DOUBLE) * k / n) AS expected,
    sum(CAST(r AS DOUBLE) * k / n * room) AS least_expected,
    CAST(sum(least(r, k)) AS BIGINT) AS trials,
    count(*) AS band_count,
    CAST(sum(r) AS BIGINT) AS left_count,
    CAST(sum(k) AS BIGINT) AS right_count,
    CAST(sum(n) AS BIGINT) AS band_transactions
FROM margins
WHERE r > 0 AND k > 0
GROUP BY {{ key | join(", ") }}, segment
