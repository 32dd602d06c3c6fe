-- One row per literal in each cedent that may use it. Ids run through the cedents in turn.
WITH listed AS (
    SELECT column_number, set_size, set_key, array_to_string(list(category ORDER BY turn ASC), ', ') AS categories
    FROM {{ sets }}
    GROUP BY column_number, set_size, set_key
),

uses AS (
{% for use in uses %}
    SELECT {{ use.cedent }} AS cedent, {{ use.column.number }} AS column_number, {{ loop.index }} AS use_number,
        {{ use.is_negated | int }} AS is_negated, CAST({{ use.prefix }} AS TEXT) AS prefix
    {{ "UNION ALL" if not loop.last }}
{% endfor %}
)

SELECT
    row_number() OVER (ORDER BY uses.use_number ASC, listed.set_size ASC, listed.set_key ASC) AS literal,
    uses.cedent,
    uses.is_negated,
    listed.column_number,
    listed.set_size,
    listed.set_key,
    uses.prefix || listed.categories || ')' AS wording
FROM listed
JOIN uses ON uses.column_number = listed.column_number
