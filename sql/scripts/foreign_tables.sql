{# Untranslated, because it wraps the engine's own catalog query. #}
-- Stop rather than replace a table that sqlmine did not create.
SELECT concat('sqlmine did not create ', tablename) AS problem
FROM (
{{ relations }}
) AS listed
{% for name, mark in marks.items() %}
{{ "WHERE" if loop.first else "    OR" }} lower(tablename) = {{ name }} AND coalesce(table_comment, '') <> {{ mark }}
{% endfor %}
