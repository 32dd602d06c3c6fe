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

{# A square modulo a prime scrambles alike on every engine, as their hash functions do not. #}
scrambled AS (
    SELECT transaction_id, CAST(place AS BIGINT) % 2147483647 * 1327217885 % 2147483647 AS seed FROM numbered
)

SELECT transaction_id, 1 AS is_left_out FROM scrambled WHERE seed * seed % 2147483647 % 2 = 1
