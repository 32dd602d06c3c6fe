-- One row per value that is not missing. Its item is column=value, or column=bin.
WITH named AS (
    SELECT
        code,
        column_number,
        amount,
        cell_count,
        CASE column_number{% for number, column in columns.items() %} WHEN {{ number }} THEN {{ column.prefix }}{% endfor %} END AS prefix,
        CASE
{% for number, column in columns.items() if column.is_numeric %}
            WHEN column_number = {{ number }} THEN CASE
                WHEN word IN ('{{ missing_words | join("', '") }}') THEN NULL
    {% for test, label in column.bins %}
                WHEN amount {{ test }} THEN {{ label }}
    {% endfor %}
                -- A column of whole numbers is often a float, because it has gaps.
                WHEN amount = floor(amount) AND abs(amount) < 1e15 THEN CAST(CAST(amount AS BIGINT) AS TEXT)
                ELSE spelling
            END
{% endfor %}
            WHEN spelling IS NOT NULL THEN spelling
        END AS category
    FROM {{ values }}
)

SELECT code, column_number, amount, cell_count, category, prefix || category AS shown
FROM named
WHERE prefix || category IS NOT NULL
