{% import "use/macros.sql" as use %}
-- Three rows per rule: its antecedent, its consequent, and both.
WITH {{ use.known_items(run) }},

{{ use.numbered_rules(run, ranking, engine) }},

parts AS (
    SELECT 3 * priority + is_right AS node, id FROM sides
    UNION ALL
    SELECT 3 * priority + 2 AS node, id FROM sides
),

itemsets AS (
    SELECT node, CAST(count(*) AS INTEGER) AS size, list(id ORDER BY id ASC) AS ranks FROM parts GROUP BY node
)

SELECT itemsets.*, min(node) OVER (PARTITION BY {{ engine.sortable("ranks") }}) AS first_node FROM itemsets
