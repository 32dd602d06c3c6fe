-- One row per item.
SELECT item_id, CAST(sum(weight) AS BIGINT) AS support_count, sum(damped) AS damped_count FROM {{ held }} GROUP BY item_id
