-- One row: the types of some columns. The table itself may be empty.
SELECT
{% for column in columns %}
    typeof(typed.value_{{ loop.index0 }}) AS type_{{ loop.index0 }}{{ "," if not loop.last }}
{% endfor %}
FROM (SELECT 1 AS one) AS anchor
LEFT JOIN (
    SELECT {% for column in columns %}own.{{ column }} AS value_{{ loop.index0 }}, {% endfor %}1 AS one FROM {{ table }} AS own LIMIT 0
) AS typed ON typed.one = anchor.one
