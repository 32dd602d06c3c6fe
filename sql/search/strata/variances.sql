{% from "search/strata/macros.sql" import is_sized %}
-- One row per band: the sum of p (1 - p) over its items' supports.
WITH held AS (
    SELECT sized.stratum, line.name, max(sized.weight) AS own_weight
    FROM {{ lines }} AS line
    JOIN {{ sizes }} AS sized ON sized.transaction_id = line.transaction_id
    WHERE {{ is_sized("line.name", prefix) }}
    GROUP BY sized.stratum, line.name, line.transaction_id
),

supports AS (
    SELECT held.stratum, CAST(sum(held.own_weight) AS DOUBLE) / max(bands.transactions) AS p
    FROM held
    JOIN {{ bands }} AS bands ON bands.stratum = held.stratum
    GROUP BY held.stratum, held.name
)

SELECT stratum, sum(p * (1 - p)) AS total_variance FROM supports GROUP BY stratum
