-- One row per category of a column, with its place: in the order given, else by number, else by text.
WITH different AS (
    SELECT column_number, shown, category, min(amount) AS lowest, sum(cell_count) AS row_count
    FROM {{ attributes }}
    GROUP BY column_number, shown, category
),

ordered AS (
    SELECT
        different.*,
        CASE
{% for number, categories in orders.items() %}
    {% for category in categories %}
            WHEN column_number = {{ number }} AND category = {{ category }} THEN {{ loop.index }}
    {% endfor %}
{% endfor %}
            WHEN column_number >= 0 THEN 0
        END AS given_place
    FROM different
)

SELECT
    column_number,
    shown,
    category,
    given_place,
    row_count,
    CAST(row_number() OVER (
        PARTITION BY column_number ORDER BY given_place ASC, lowest ASC NULLS LAST, category ASC
    ) - 1 AS INTEGER) AS place
FROM ordered
