-- One row per line outside the transactions that are left out.
SELECT {{ columns | of("line") }}
FROM {{ lines }} AS line
LEFT JOIN {{ left_out }} AS left_out ON left_out.transaction_id = line.transaction_id
-- Some engines fill an unmatched row with 0, not NULL.
WHERE coalesce(left_out.is_left_out, 0) = 0
