{% from "search/itemsets/macros.sql" import assembled %}
-- One row per X and y, as one itemset that is not yet counted.
WITH members AS (
    SELECT antecedent, consequent, unnest(left_item_ids) AS item_id FROM {{ expected }}
    UNION ALL
    SELECT antecedent, consequent, added_item_id AS item_id FROM {{ expected }}
)

{{ assembled(["antecedent", "consequent"], itemsets.singles) }}
