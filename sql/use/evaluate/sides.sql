{% import "use/macros.sql" as use %}
-- Three rows per rule: its antecedent, its consequent, and both.
WITH {{ use.known_items(run) }},

{{ use.numbered_rules(run, ranking, engine) }},

parts AS (
    SELECT 3 * priority + is_right AS itemset_id, id FROM sides
    UNION ALL
    SELECT 3 * priority + 2 AS itemset_id, id FROM sides
),

itemsets AS (
    SELECT itemset_id, CAST(count(*) AS INTEGER) AS size, list(id ORDER BY id ASC) AS item_ids FROM parts GROUP BY itemset_id
)

SELECT itemsets.*, min(itemset_id) OVER (PARTITION BY {{ engine.sortable("item_ids") }}) AS first_id FROM itemsets
