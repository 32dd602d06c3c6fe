{% from "constraints/macros.sql" import fits %}
{% set identity = (baskets.key_columns + baskets.by) | join(", ") %}
{% set carried = baskets.columns + baskets.by %}
-- One row per item of each basket that has two or more. One is hidden: in turn from basket to
-- basket, the first, the second and so on.
WITH different AS (
    SELECT DISTINCT {{ carried | join(", ") }}, name, {{ "CASE WHEN %s THEN 1 ELSE 0 END" % fits("name", guessable) if guessable else 1 }} AS may_hide
    FROM {{ baskets }}
    WHERE name IS NOT NULL AND transaction_id IS NOT NULL{{ " AND weight > 0" if "weight" in baskets.columns }}
),

turns AS (
    SELECT
        transaction_id,
        count(*) AS item_count,
        sum(may_hide) AS choices,
        row_number() OVER (ORDER BY {{ identity }}) - 1 AS basket_number
    FROM different
    GROUP BY transaction_id, {{ identity }}
),

placed AS (
    SELECT different.*, row_number() OVER (PARTITION BY transaction_id ORDER BY may_hide DESC, name ASC) - 1 AS place
    FROM different
)

SELECT
    placed.{{ carried | join(", placed.") }},
    placed.name,
    CASE WHEN turns.basket_number % greatest(turns.choices, 1) = placed.place THEN 1 ELSE 0 END AS is_hidden
FROM placed
JOIN turns ON turns.transaction_id = placed.transaction_id
WHERE turns.item_count > 1 AND turns.choices > 0
