-- One row per segment, with the count to search at in this round.
SELECT
    stated.segment,
    stated.transactions,
    stated.is_mined,
    greatest(
        stated.min_count,
        coalesce(floors.floor_count, 0),
        coalesce({{ "floors.longer_count" if is_longer else 0 }}, 0),
        coalesce(CAST(ceil(CAST(floors.trial AS DOUBLE) / {{ divisor }}) AS BIGINT), 0)
    ) AS min_count
FROM {{ thresholds }} AS stated
LEFT JOIN {{ floors }} AS floors ON floors.segment = stated.segment
