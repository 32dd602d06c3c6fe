-- One row per side of a rule that any transaction holds.
SELECT side.node, counts.transaction_count FROM {{ sides }} AS side JOIN {{ counts }} AS counts ON counts.node = side.first_node
