-- One row per transaction. Its stratum is its segment and its customer. Customers who count only
-- once share a stratum, so that their words are full.
WITH transactions AS (
    SELECT transaction_id, max(line.segment) AS own_segment, max(line.weight) AS own_weight
    FROM {{ rows }} AS line
    WHERE transaction_id IS NOT NULL AND line.weight > 0
{% if among %}
        AND transaction_id IN (SELECT transaction_id FROM {{ among }})
{% endif %}
    GROUP BY transaction_id
),

owned AS (
    SELECT
        own.transaction_id,
        own.own_segment AS segment,
        own.own_weight AS weight,
        -- An unknown customer is a new one.
        CASE
            WHEN coalesce(known.customer_id, 0) > 0 THEN CAST(known.customer_id AS BIGINT)
            ELSE -CAST(row_number() OVER () AS BIGINT)
        END AS owner_id
    FROM transactions AS own
    LEFT JOIN {{ customers }} AS known ON known.transaction_id = own.transaction_id
),

pooled AS (
    SELECT
        owned.*,
        CASE WHEN sum(weight) OVER (PARTITION BY segment, owner_id) > 1 THEN owner_id ELSE 0 END AS repeater_id
    FROM owned
)

SELECT
    transaction_id,
    segment,
    weight,
    CASE WHEN repeater_id = 0 THEN 1 ELSE 0 END AS is_pooled,
    CAST(dense_rank() OVER (ORDER BY segment ASC, repeater_id ASC) AS BIGINT) AS stratum
FROM pooled
