{% from "encode/macros.sql" import carried, counted, least_count %}
-- One row per segment: its values, its N, and the least count that meets its thresholds.
WITH ids AS (
    SELECT segment{{ ", weight" if rows.is_weighted }}
    FROM {{ rows }}
    WHERE transaction_id IS NOT NULL
    GROUP BY transaction_id, segment{{ ", weight" if rows.is_weighted }}
),

sizes AS (
    SELECT segment, CAST({{ counted(rows) }} AS BIGINT) AS n FROM ids GROUP BY segment
),

known AS (
    SELECT DISTINCT {{ by | join(", ") }}, segment FROM {{ numbered }}
)

SELECT
    {{ carried("known", by) }}
    known.segment,
    coalesce(sizes.n, 0) AS transactions,
    {{ least_count("coalesce(sizes.n, 0)", min_count, min_support) }} AS min_count,
    CASE WHEN sizes.n >= {{ min_transactions }} THEN 1 ELSE 0 END AS is_mined
FROM known
LEFT JOIN sizes ON sizes.segment = known.segment
