{% set columns = ["item_id_1", "item_id_2", "support_count", "antecedent_count", "consequent_count", "transactions"] %}
-- One row per pair that passed either test. That of a kit takes the place of the other.
SELECT {{ columns | of("pair") }}, pair.expected
FROM {{ pairs }} AS pair
LEFT JOIN {{ kits }} AS kit ON kit.itemset = pair.itemset
WHERE coalesce(kit.support_count, 0) = 0
UNION ALL
SELECT {{ columns | of("kit") }}, kit.expected / {{ margin }}e0 AS expected FROM {{ kits }} AS kit
