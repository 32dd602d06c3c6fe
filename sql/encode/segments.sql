-- One row per segment: its values, its N, and how far its context lies outside the normal range.
WITH ids AS (
    SELECT transaction_id, max(weight) AS transaction_weight FROM {{ source.rows }} AS line GROUP BY transaction_id
),

sizes AS (
    SELECT
        {{ by | of("known") }},
        known.segment,
{% if normal %}
        sum(known.context_value * ids.transaction_weight) / nullif(sum(ids.transaction_weight), 0) AS mean,
{% endif %}
        CAST(coalesce(sum(ids.transaction_weight), 0) AS BIGINT) AS transactions
    FROM {{ source.numbered }} AS known
    LEFT JOIN ids ON ids.transaction_id = known.id
    GROUP BY {{ by | of("known") }}, known.segment
)

SELECT
    sizes.*,
{% if normal %}
    {% set low, high = normal %}
    -- Positive under the range, and negative over it.
    CASE
        WHEN {{ by[-1] }} = 'below' THEN least(coalesce({{ low }} - mean, 0) / ({{ high }} - {{ low }}), 1)
        WHEN {{ by[-1] }} = 'above' THEN -least(coalesce(mean - {{ high }}, 0) / ({{ high }} - {{ low }}), 1)
        ELSE 0e0
    END AS context_delta
{% else %}
    0e0 AS context_delta
{% endif %}
FROM sizes
