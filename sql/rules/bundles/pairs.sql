{% from "search/strata/macros.sql" import is_sized %}
-- One row per frequent pair, as a rule in one direction. In a taxonomy, only the finest level has any.
WITH members AS (
    SELECT itemset_id, support_count, unnest(item_ids) AS item_id FROM {{ itemsets }} WHERE size = 2
),

pairs AS (
    SELECT itemset_id, max(members.support_count) AS together, min(item_id) AS item_id_1, max(item_id) AS item_id_2
    FROM members
{% if prefix %}
    WHERE item_id IN (SELECT item_id FROM {{ itemsets.items }} WHERE {{ is_sized("name", prefix) }})
{% endif %}
    GROUP BY itemset_id
    HAVING count(*) = 2
)

SELECT
    pairs.itemset_id AS itemset,
    one.itemset_id AS antecedent,
    1 AS antecedent_size,
    pairs.together AS support_count,
    one.support_count AS antecedent_count,
    other.support_count AS consequent_count,
    one.transactions,
    pairs.item_id_1,
    pairs.item_id_2
FROM pairs
JOIN {{ itemsets }} AS one ON one.itemset_id = {{ item_hash("pairs.item_id_1") }}
JOIN {{ itemsets }} AS other ON other.itemset_id = {{ item_hash("pairs.item_id_2") }}
