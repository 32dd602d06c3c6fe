{% from "rules/measures/macros.sql" import cells, ranking %}
-- One row for each of an item's best {{ top }} rules.
WITH {{ cells(rules) }},

placed AS (
    SELECT
        cells.itemset,
        cells.antecedent,
        row_number() OVER (
            PARTITION BY cells.antecedent ORDER BY {{ ranking(rank_by) }}, cells.k DESC, right_side.item_id ASC
        ) AS place
    FROM cells
    JOIN (SELECT itemset_id, item_id FROM {{ itemsets.items }}) AS right_side ON right_side.itemset_id = xor(cells.itemset, cells.antecedent)
)

SELECT rule.*
FROM {{ rules }} AS rule
JOIN placed ON placed.itemset = rule.itemset AND placed.antecedent = rule.antecedent
WHERE placed.place <= {{ top }}
