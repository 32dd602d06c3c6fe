{% macro lines_of(table, name) %}
SELECT
{% for column in key_columns + by %}
    {{ "known." ~ column if source.numbered else "line.transaction_id" }} AS {{ column }},
{% endfor %}
    line.transaction_id, line.weight, {{ name }} AS name
FROM {{ table }} AS line
{% if source.numbered %}
JOIN {{ source.numbered }} AS known ON known.id = line.transaction_id
{% endif %}
{% endmacro %}
-- One row per line, under the source's own keys. A transaction with no item has a row too.
{{ lines_of(lines, "line.name") }}
{% if "name" not in source.rows.columns %}
UNION ALL
{{ lines_of(source.rows, "NULL") }}
{% endif %}
