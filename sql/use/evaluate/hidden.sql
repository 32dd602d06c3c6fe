{% set identity = (baskets.key_columns + baskets.by) | join(", ") %}
{% set carried = (baskets.columns + baskets.by) | join(", ") %}
-- One row per item of each basket that has two or more. One is hidden: in turn from basket to
-- basket, the first, the second and so on.
WITH different AS (
    SELECT DISTINCT {{ carried }}, name FROM {{ baskets }} WHERE name IS NOT NULL AND transaction_id IS NOT NULL
),

numbered AS (
    SELECT
        different.*,
        count(*) OVER (PARTITION BY {{ identity }}) AS item_count,
        row_number() OVER (PARTITION BY {{ identity }} ORDER BY name ASC) - 1 AS place,
        dense_rank() OVER (ORDER BY {{ identity }}) - 1 AS basket_number
    FROM different
)

SELECT {{ carried }}, name, CASE WHEN basket_number % item_count = place THEN 1 ELSE 0 END AS is_hidden
FROM numbered
WHERE item_count > 1
