{% import "use/macros.sql" as use %}
-- One row per transaction of the run's source and item in it.
SELECT line.transaction_id, item.item_id, max(line.weight) AS weight, 0e0 AS damped
FROM {{ named }} AS line
JOIN {{ items }} AS item ON item.shown = line.shown{{ use.in_same_segment(run, "item", "line") }}
GROUP BY line.transaction_id, item.item_id
