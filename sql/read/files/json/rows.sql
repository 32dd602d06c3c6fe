-- One row per record, as text. An array stays JSON.
{% from "read/files/macros.sql" import trimmed %}
WITH extracted AS (
    SELECT json_extract_string(record, [{{ pointers.values() | join(", ") }}]) AS cells
    FROM {{ records }}
{% if most %}
    LIMIT {{ most }}
{% endif %}
)

SELECT
{% for name in pointers %}
    {{ trimmed("cells[%d]" % loop.index) }} AS {{ name }}{{ "," if not loop.last }}
{% endfor %}
FROM extracted
