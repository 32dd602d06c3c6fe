-- One row per item in a segment. Repeats are still counted here, which is cheap and can only
-- overstate.
SELECT
    name,
    {{ "segment" if lines.is_segmented else "CAST(0 AS INTEGER) AS segment" }},
    CAST({{ counted(lines) }} AS BIGINT) AS line_count
FROM {{ lines }} AS line
WHERE transaction_id IS NOT NULL AND name IS NOT NULL
GROUP BY name{{ ", segment" if lines.is_segmented }}
