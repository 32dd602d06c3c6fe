-- One row per transaction that is kept for testing: a scrambled half, the same in every run.
WITH ids AS (
    SELECT transaction_id FROM {{ source.rows }} AS line WHERE transaction_id IS NOT NULL GROUP BY transaction_id
),

-- In the order of the source's own keys, as our numbers for them differ from run to run.
numbered AS (
{% if source.numbered %}
    SELECT ids.transaction_id, row_number() OVER (ORDER BY {{ source.keys | ascending }}) AS place
    FROM ids
    JOIN {{ source.numbered }} AS known ON known.id = ids.transaction_id
{% else %}
    SELECT transaction_id, row_number() OVER (ORDER BY transaction_id ASC) AS place FROM ids
{% endif %}
),

{% if source.customers %}
-- A customer's transactions stay together, or a habit found in one half would hold in the other.
placed AS (
    SELECT
        numbered.transaction_id,
        CASE
            WHEN coalesce(known.customer_id, 0) > 0 THEN min(numbered.place) OVER (PARTITION BY known.customer_id)
            ELSE numbered.place
        END AS first_place
    FROM numbered
    LEFT JOIN {{ source.customers }} AS known ON known.transaction_id = numbered.transaction_id
),
{% else %}
placed AS (
    SELECT transaction_id, place AS first_place FROM numbered
),
{% endif %}

{# A square modulo a prime scrambles alike on every engine, as their hash functions do not. #}
scrambled AS (
    SELECT transaction_id, CAST(first_place AS BIGINT) % 2147483647 * 1327217885 % 2147483647 AS seed FROM placed
)

SELECT transaction_id, 1 AS is_left_out FROM scrambled WHERE seed * seed % 2147483647 % 2 = 1
