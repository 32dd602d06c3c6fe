-- The lines that are left in view.
SELECT line.{{ (["transaction_id"] + by) | join(", line.") }}, line.{{ name }} AS name
FROM {{ marked }} AS line
WHERE line.is_hidden = 0
