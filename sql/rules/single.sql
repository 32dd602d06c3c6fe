-- One row per confident rule with one item on the right.
WITH members AS (
    SELECT node, size, support_count, max_item_count, unnest(ranks) AS name_rank
    FROM {{ itemsets }}
    WHERE size <= {{ max_antecedent + max_consequent }}
        -- The rules of other itemsets are steps towards longer consequents.
        AND {{ is_among("node", listed if max_consequent == 1 else none) }}
),

splits AS (
    SELECT node, size, support_count, max_item_count, name_rank, {{ key("name_rank") }} AS item_key
    FROM members
    WHERE {{ is_among(key("name_rank"), consequents) }}
)

SELECT
    split.node AS itemset,
    rest.node AS antecedent,
    split.name_rank AS last_rank,
    split.size - 1 AS antecedent_size,
    split.support_count,
    rest.support_count AS antecedent_count,
    split.max_item_count
FROM splits AS split
JOIN {{ itemsets }} AS rest ON rest.node = xor(split.node, split.item_key) AND rest.size < split.size
WHERE {{ confident("split.support_count", "rest.support_count", min_confidence) }}
{% if limit %}
LIMIT {{ limit }}
{% endif %}
