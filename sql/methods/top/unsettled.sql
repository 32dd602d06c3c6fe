-- One row if some segment was searched at a higher count than its floor, and otherwise none.
SELECT segment FROM {{ floors }} WHERE CAST(trial AS DOUBLE) / {{ divisor }} > floor_count LIMIT 1
