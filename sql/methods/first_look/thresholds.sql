-- One row per segment, with the lowest threshold that leaves it no more than its share of {{ most }}.
WITH tallies AS (
    SELECT segment, {{ column }} AS own_count, count(*) AS tally FROM {{ counted }} GROUP BY segment, {{ column }}
),

running AS (
    SELECT segment, own_count, sum(tally) OVER (PARTITION BY segment ORDER BY own_count DESC) AS at_least FROM tallies
),

too_low AS (
    SELECT running.segment, max(running.own_count) AS highest
    FROM running
    JOIN {{ thresholds }} AS known ON known.segment = running.segment
    WHERE running.at_least > greatest({{ most }} * CAST(known.transactions AS DOUBLE) / {{ transactions }}, {{ least }})
    GROUP BY running.segment
)

SELECT
    known.segment,
    known.transactions,
    known.is_mined,
    CAST(greatest(known.min_count, coalesce(too_low.highest, 0) + 1, {{ least_count }}) AS BIGINT) AS min_count
FROM {{ thresholds }} AS known
LEFT JOIN too_low ON too_low.segment = known.segment
