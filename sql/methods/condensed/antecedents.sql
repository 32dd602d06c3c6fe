{% from "search/itemsets/macros.sql" import assembled %}
-- One row per listed itemset without one of its items, not yet counted.
WITH spread AS (
    SELECT itemset_id AS whole, unnest(item_ids) AS item_id FROM {{ itemsets }} WHERE itemset_id IN (SELECT itemset_id FROM {{ itemsets.listed }})
),

members AS (
    SELECT kept.whole, dropped.item_id AS dropped_item_id, kept.item_id
    FROM spread AS kept
    JOIN spread AS dropped ON dropped.whole = kept.whole AND dropped.item_id <> kept.item_id
)

{{ assembled(["whole", "dropped_item_id"], itemsets.singles) }}
