{% from "rules/macros.sql" import may_reach %}
-- One row per confident rule with one item on the right.
WITH members AS (
    SELECT itemset_id, size, support_count, max_item_count, unnest(item_ids) AS item_id
    FROM {{ itemsets }}
    WHERE size <= {{ max_antecedent + max_consequent }}
        -- The rules of other itemsets are steps towards longer consequents.
        AND {{ is_among("itemset_id", listed if max_consequent == 1 else none) }}
),

splits AS (
    SELECT itemset_id, size, support_count, max_item_count, item_id, {{ item_hash("item_id") }} AS item_hash
    FROM members
    WHERE {{ is_among(item_hash("item_id"), consequents) }}
)

SELECT
    split.itemset_id AS itemset,
    rest.itemset_id AS antecedent,
    split.item_id AS last_item_id,
    split.size - 1 AS antecedent_size,
    split.support_count,
    rest.support_count AS antecedent_count,
    split.max_item_count
{%- if floors %},
    rest.transactions,
    floors.least_leverage
{%- endif %}

FROM splits AS split
JOIN {{ itemsets }} AS rest ON rest.itemset_id = xor(split.itemset_id, split.item_hash) AND rest.size < split.size
{% if floors %}
JOIN {{ floors }} AS floors ON floors.segment = rest.segment
    AND {{ may_reach("floors.least_leverage", "split.support_count", "rest.support_count", "rest.transactions") }}
{% endif %}
WHERE {{ confident("split.support_count", "rest.support_count", min_confidence) }}
{% if limit %}
LIMIT {{ limit }}
{% endif %}
