{% from "rules/measures/macros.sql" import cells, ranking %}
-- One row for each of a segment's best {{ top }} rules.
WITH {{ cells(rules) }},

-- Ties are rare, and only they need the items.
placed AS (
    SELECT cells.*, rank() OVER (PARTITION BY segment ORDER BY {{ ranking(rank_by) }}) AS tied_place FROM cells
),

untied AS (
    SELECT
        placed.itemset,
        placed.antecedent,
        row_number() OVER (
            PARTITION BY placed.segment
            ORDER BY placed.tied_place ASC, left_side.size + right_side.size ASC, placed.a / placed.r DESC,
                {{ engine.sortable("left_side.item_ids") }} ASC, {{ engine.sortable("right_side.item_ids") }} ASC
        ) AS place
    FROM placed
    JOIN {{ itemsets }} AS left_side ON left_side.itemset_id = placed.antecedent
    JOIN {{ itemsets }} AS right_side ON right_side.itemset_id = xor(placed.itemset, placed.antecedent)
    WHERE placed.tied_place <= {{ top }}
)

SELECT rule.*
FROM {{ rules }} AS rule
JOIN untied ON untied.itemset = rule.itemset AND untied.antecedent = rule.antecedent
WHERE untied.place <= {{ top }}
