{% from "search/strata/macros.sql" import bands_per_segment %}
-- One row per segment and band of sizes, with its N and the total of its transactions' sizes.
SELECT
    stratum,
    segment,
    stratum % {{ bands_per_segment }} AS band,
    CAST(sum(weight) AS BIGINT) AS transactions,
    sum(CAST(weight AS DOUBLE) * size) AS total_size
FROM {{ sizes }}
GROUP BY stratum, segment
