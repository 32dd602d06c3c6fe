{% from "measures/macros.sql" import product %}
{% set n, least = ("itemset.transactions", "single.least_count") if segments else (transactions, min_count) %}
-- One row per itemset X and item y that independence would make frequent together.
WITH singles AS (
{% if segments %}
    SELECT single.*, segments.{{ "plain_count" if has_context else "min_count" }} AS least_count
    FROM {{ singles }} AS single
    JOIN {{ segments }} AS segments ON segments.segment = single.segment
{% else %}
    SELECT * FROM {{ singles }}
{% endif %}
),

likely AS (
    SELECT itemset.*
    FROM {{ itemsets }} AS itemset
    WHERE itemset.size <= {{ longest }}
{% if antecedents %}
        AND itemset.node IN (SELECT node FROM {{ antecedents }})
{% endif %}
        -- Most itemsets are too rare to be expected with even the commonest item.
        AND CAST(itemset.support_count AS DOUBLE) * (1 + 1e-9)
            * (SELECT max(CAST(support_count AS DOUBLE) / parent_count) FROM {{ singles }}) >= {{ min_count }}
)

SELECT
    itemset.node AS antecedent,
    single.node AS consequent,
    single.rank_1 AS added_rank,
    itemset.ranks AS left_ranks
FROM likely AS itemset
JOIN singles AS single
    ON {{ "single.segment = itemset.segment AND " if segments }}{{ product("itemset.support_count", "single.support_count") }} >= {{ product(least, n) }}
WHERE NOT list_contains(itemset.ranks, single.rank_1)
{% if consequents %}
    AND single.node IN (SELECT node FROM {{ consequents }})
{% endif %}
{% if required %}
    AND (itemset.node IN (SELECT node FROM {{ required }}) OR single.node IN (SELECT node FROM {{ required }}))
{% endif %}
LIMIT {{ limit }}
