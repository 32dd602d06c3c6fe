{% from "search/strata/macros.sql" import bands_per_segment %}
-- One row per segment and band of sizes, with its N.
SELECT stratum, segment, stratum % {{ bands_per_segment }} AS band, CAST(sum(weight) AS BIGINT) AS transactions
FROM {{ sizes }}
GROUP BY stratum, segment
