-- One row: what converting a column would lose, and for numbers their range.
{% from "read/files/spellings.sql" import converted %}
WITH meanings AS (
    SELECT {{ converted("value", conversion) }} AS meaning, min(value) AS spelling, count(*) AS spellings,
        min(value) FILTER (regexp_full_match(value, '0\d+')) AS code
    FROM (SELECT DISTINCT {{ column }} AS value FROM {{ rows }})
    WHERE value IS NOT NULL
    GROUP BY meaning
)

SELECT
{% if is_number %}
    coalesce(min(meaning), 0) AS lowest,
    coalesce(max(meaning), 0) AS highest,
    min(spelling) FILTER (regexp_matches(spelling, '[.,]\d{4}')) AS long_fraction,
{% endif %}
    min(code) AS code,
    min(spelling) FILTER (spellings > 1) AS merged
FROM meanings
