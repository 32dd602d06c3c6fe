-- One row: how many lines have a negative value, and how many have one that is no finite number.
SELECT
    count(CASE WHEN CAST(amount AS DOUBLE) < 0 THEN 1 END) AS negative_lines,
    count(amount) - count(CASE WHEN abs(CAST(amount AS DOUBLE)) < 1e300 THEN 1 END) AS infinite_lines
FROM {{ rows }} AS line
WHERE transaction_id IS NOT NULL
