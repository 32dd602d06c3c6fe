-- One row per way to read a column, the best first, with a value that cannot be read that way.
{% from "read/files/spellings.sql" import read_each_way %}
WITH tried AS MATERIALIZED (
    {{ read_each_way(rows, column, readings, missing) }}
)

{% for reading in readings %}
{% set is_read = "coalesce(%s) IS NOT NULL" % readings | join(", ") %}
SELECT
    {{ loop.index }} AS preference,
    '{{ reading }}' AS reading,
    count(*) AS misfits,
    coalesce(min(value) FILTER (NOT ({{ is_read }})), min(value)) AS misfit,
    bool_and({{ is_read }}) AS fits_another
FROM tried
WHERE {{ reading }} IS NULL
{{ "UNION ALL" if not loop.last }}
{% endfor %}
ORDER BY misfits ASC, preference ASC
