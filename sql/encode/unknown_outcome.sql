-- One row per transaction that has no value in the consequent's column.
WITH ids AS (
    SELECT transaction_id FROM {{ rows }} AS line WHERE transaction_id IS NOT NULL GROUP BY transaction_id
),

known AS (
    SELECT DISTINCT transaction_id, 1 AS is_known FROM {{ lines }} AS line WHERE regexp_matches(name, {{ regex }})
)

SELECT ids.transaction_id, 1 AS is_left_out
FROM ids
LEFT JOIN known ON known.transaction_id = ids.transaction_id
WHERE coalesce(known.is_known, 0) = 0
