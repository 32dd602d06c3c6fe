{% from "rules/measures/macros.sql" import cells %}
-- The pairs with a correlation of 1/2 or more, though size explains three quarters of their count.
WITH {{ cells(pairs) }},

unexplained AS (
    SELECT itemset, 1 AS is_unexplained FROM {{ significant }} WHERE 4 * expected < 3 * support_count
)

SELECT {{ ["itemset", "antecedent", "antecedent_size", "support_count", "antecedent_count", "consequent_count", "transactions", "item_id_1", "item_id_2"] | of("cells") }}
FROM cells
LEFT JOIN unexplained ON unexplained.itemset = cells.itemset
WHERE a * d > b * c AND 2 * (a * d - b * c) >= sqrt(r * s * k * l) AND coalesce(unexplained.is_unexplained, 0) = 0
