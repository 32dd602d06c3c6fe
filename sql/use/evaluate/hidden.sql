{% set identity = (baskets.key_columns + baskets.by) | join(", ") %}
-- The lines of each basket that has two items or more. One item is hidden: in turn from basket to
-- basket, the first of those allowed, the second and so on.
WITH items AS (
    SELECT transaction_id, {{ identity }}, name, min(code_text) AS first_text, max(is_allowed) AS may_hide
    FROM {{ named }}
    WHERE name IS NOT NULL
    GROUP BY transaction_id, {{ identity }}, name
),

turns AS (
    SELECT
        transaction_id,
        count(*) AS item_count,
        sum(may_hide) AS choices,
        row_number() OVER (ORDER BY {{ identity }}) - 1 AS basket_number
    FROM items
    GROUP BY transaction_id, {{ identity }}
),

placed AS (
    SELECT
        transaction_id,
        name,
        row_number() OVER (PARTITION BY transaction_id ORDER BY may_hide DESC, first_text ASC, name ASC) - 1 AS place
    FROM items
)

SELECT
    {{ (baskets.others + baskets.by + ["name", "shown"]) | of("line") }},
    turns.basket_number,
    CASE WHEN turns.basket_number % greatest(turns.choices, 1) = placed.place THEN 1 ELSE 0 END AS is_hidden
FROM {{ named }} AS line
JOIN placed ON placed.transaction_id = line.transaction_id AND placed.name = line.name
JOIN turns ON turns.transaction_id = line.transaction_id
WHERE turns.item_count > 1 AND turns.choices > 0
