-- One row per transaction that is kept for testing: a scrambled half, the same in every run.
WITH ids AS (
    SELECT transaction_id FROM {{ rows }} WHERE transaction_id IS NOT NULL GROUP BY transaction_id
),

numbered AS (
    SELECT transaction_id, row_number() OVER (ORDER BY transaction_id ASC) AS place FROM ids
),

{# A square modulo a prime scrambles alike on every engine, as their hash functions do not. #}
scrambled AS (
    SELECT transaction_id, CAST(place AS BIGINT) % 2147483647 * 1327217885 % 2147483647 AS seed FROM numbered
)

SELECT transaction_id, 1 AS is_left_out FROM scrambled WHERE seed * seed % 2147483647 % 2 = 1
