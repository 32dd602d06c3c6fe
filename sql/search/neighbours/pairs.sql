-- One row per pair of items that some transaction holds.
SELECT one.item_id AS item_id_1, other.item_id AS item_id_2, CAST({{ counted(lines, "one.weight") }} AS BIGINT) AS support_count, sum(one.damped) AS damped_count
FROM {{ held }} AS one
JOIN {{ held }} AS other ON other.transaction_id = one.transaction_id AND other.item_id > one.item_id
GROUP BY one.item_id, other.item_id
