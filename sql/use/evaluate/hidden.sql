{% from "constraints/macros.sql" import fits %}
{% set identity = (baskets.key_columns + baskets.by) | join(", ") %}
{% set carried = (baskets.columns + baskets.by) | join(", ") %}
-- One row per item of each basket that has two or more. One is hidden: in turn from basket to
-- basket, the first, the second and so on.
WITH different AS (
    SELECT DISTINCT {{ carried }}, name, {{ "CASE WHEN %s THEN 1 ELSE 0 END" % fits("name", guessable) if guessable else 1 }} AS may_hide
    FROM {{ baskets }}
    WHERE name IS NOT NULL AND transaction_id IS NOT NULL
),

numbered AS (
    SELECT
        different.*,
        count(*) OVER (PARTITION BY {{ identity }}) AS item_count,
        sum(may_hide) OVER (PARTITION BY {{ identity }}) AS choices,
        row_number() OVER (PARTITION BY {{ identity }} ORDER BY may_hide DESC, name ASC) - 1 AS place,
        dense_rank() OVER (ORDER BY {{ identity }}) - 1 AS basket_number
    FROM different
)

SELECT {{ carried }}, name, CASE WHEN basket_number % greatest(choices, 1) = place THEN 1 ELSE 0 END AS is_hidden
FROM numbered
WHERE item_count > 1 AND choices > 0
