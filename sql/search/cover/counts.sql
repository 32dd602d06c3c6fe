{% from "search/positions.sql" import weighted %}
-- One row per sought itemset of {{ depth }} items that any transaction holds.
SELECT
    whole AS itemset_id,
    CAST(sum({{ weighted("CAST(bit_count(bits) AS BIGINT)", "word", lines) }}) AS BIGINT) AS transaction_count
FROM {{ covers }}
WHERE whole IS NOT NULL
GROUP BY whole
