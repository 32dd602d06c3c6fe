{# CTEs that end in `firsts`: one row per class and basket that holds its first item. #}
classes AS (
    SELECT DISTINCT first_item, last_partner, cell - item AS row_start FROM {{ classes }}
),

held AS (
    SELECT transaction_id, weight, items, unnest(items) AS item
    FROM {{ baskets }} {{ engine.expect_many_rows }}
    WHERE chunk = {{ chunk }} AND array_length(items) > 2
),

firsts AS (
    SELECT
        held.transaction_id, held.weight, held.items,
        classes.first_item, classes.row_start, classes.last_partner
    FROM held
    JOIN classes ON classes.first_item = held.item
)
