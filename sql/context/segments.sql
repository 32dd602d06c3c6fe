{% from "encode/macros.sql" import carried %}
-- One row per segment, with how far its context lies outside the normal range, and what that makes
-- of a rule's support. The search goes down to the lowest count that a rule could need.
WITH held AS (
    SELECT transaction_id FROM {{ rows }} GROUP BY transaction_id
),

means AS (
    SELECT
        known.segment,
{% if rows.is_weighted %}
        sum(known.context_value * known.lightest) / nullif(sum(known.lightest), 0) AS mean
{% else %}
        avg(known.context_value) AS mean
{% endif %}
    FROM {{ numbered }} AS known
    JOIN held ON held.transaction_id = known.id
    GROUP BY known.segment
),

shifted AS (
    SELECT
        segments.*,
        means.mean,
        -- Positive under the range, and negative over it.
        CASE
            WHEN segments.{{ by[-1] }} = 'below' THEN least(coalesce({{ low }} - means.mean, 0) / ({{ high }} - {{ low }}), 1)
            WHEN segments.{{ by[-1] }} = 'above' THEN -least(coalesce(means.mean - {{ high }}, 0) / ({{ high }} - {{ low }}), 1)
            ELSE 0e0
        END AS shift,
        -- Rounding must not lose a rule that lies on the threshold.
        greatest({{ min_count or 0 }} * 1e0, {{ min_support or "0e0" }} * segments.transactions) * (1 - 1e-12) AS least_adjusted
    FROM {{ segments }} AS segments
    LEFT JOIN means ON means.segment = segments.segment
)

SELECT
    {{ carried("shifted", by + ["segment", "transactions", "is_mined", "mean", "shift", "least_adjusted"]) }}
    shifted.min_count AS plain_count,
    least(shifted.min_count, greatest(CAST(ceil(least_adjusted / (1 + greatest(shift, 0))) AS BIGINT), 1)) AS min_count
FROM shifted
