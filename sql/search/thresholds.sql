{% set share = min_support or "0e0" %}
-- One row per segment, with the least count that meets its thresholds.
WITH rounded AS (
    SELECT segments.*, floor({{ share }} * segments.transactions) AS rounded_down FROM {{ segments }} AS segments
),

stated AS (
    SELECT
        rounded.*,
        -- ceil(0.28 * 25) is 8 in floating point, so this rounds down and tests by dividing.
        CAST(greatest(
            {{ min_count or 1 }},
            rounded_down + CASE WHEN rounded_down / greatest(transactions, 1) >= {{ share }} THEN 0 ELSE 1 END
        ) AS BIGINT) AS stated_count,
        -- What a count must reach once its context has adjusted it. Rounding must not lose a rule.
        greatest({{ min_count or 0 }} * 1e0, {{ share }} * transactions) * (1 - 1e-12) AS least_adjusted
    FROM rounded
)

SELECT
    stated.*,
    CASE
        WHEN context_delta > 0 THEN greatest(CAST(ceil(least_adjusted / (1 + abs(context_delta))) AS BIGINT), 1)
        ELSE stated_count
    END AS min_count,
    CASE WHEN transactions >= {{ min_transactions }} THEN 1 ELSE 0 END AS is_mined
FROM stated
