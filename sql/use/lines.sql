{% macro own_columns(alias) -%}
{% for column in key_columns + by %}{{ "known." ~ column if numbered else alias ~ ".transaction_id AS " ~ column }}, {% endfor %}
{{- alias }}.transaction_id{{ ", %s.weight" % alias if lines.is_weighted }}
{%- endmacro %}
{% macro source(table) -%}
FROM {{ table }} AS line{{ " JOIN %s AS known ON known.id = line.transaction_id" % numbered if numbered }}
{%- endmacro %}
-- One row per line, under the source's own keys. A transaction with no item has a row too.
SELECT {{ own_columns("line") }}, line.name
{{ source(lines) }}
{% if "name" not in rows.columns %}
UNION ALL
SELECT {{ own_columns("line") }}, NULL AS name
{{ source(rows) }}
{% endif %}
