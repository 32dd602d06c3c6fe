-- One row per type, the best fit for the column first, with a value that does not fit it.
{% from "read/files/spellings.sql" import cast, respelled %}
WITH spelled AS MATERIALIZED (
    SELECT value, {{ respelled("value", reading) }} AS spelling
    FROM (SELECT DISTINCT {{ column }} AS value FROM {{ rows }})
    WHERE value IS NOT NULL
)

{% for type, pattern in spellings.items() %}
SELECT {{ loop.index }} AS preference, '{{ type }}' AS type, count(*) AS misfits, min(value) AS misfit
FROM spelled
WHERE CASE
    WHEN regexp_full_match(spelling, {{ pattern }}) THEN {{ cast("spelling", type) }} IS NULL
    ELSE true
END
{{ "UNION ALL" if not loop.last }}
{% endfor %}
ORDER BY misfits ASC, preference ASC
