{% from "search/itemsets/macros.sql" import assembled %}
-- One row per itemset that a rule uses, under the id that it has in every segment.
WITH own AS (
    SELECT itemset_id AS own_id, unnest(item_ids) AS item_id FROM {{ itemsets }} WHERE {{ is_among("itemset_id", sides) }}
),

members AS (
    SELECT own.own_id, shared.item_id
    FROM own
    JOIN {{ itemsets.items }} AS known ON known.item_id = own.item_id
    JOIN {{ items }} AS shared ON shared.name = known.name
)

{{ assembled(["own_id"], items) }}
