-- One row per source row, repeats and NULLs included.
{# Our short names come last, so that they cannot hide the source's from the user's SQL. #}
SELECT
{% if numbered_as %}
    row_number() OVER () AS {{ numbered_as }},
{% endif %}
{% for name in terms %}
    chosen.sqlmine_{{ name }} AS {{ name }}{{ "," if not loop.last }}
{% endfor %}
FROM (
    SELECT
{% for name, sql in terms.items() %}
        {{ sql }} AS sqlmine_{{ name }}{{ "," if not loop.last }}
{% endfor %}
    FROM {{ relation }}
{% if where %}
    WHERE {{ where }}
{% endif %}
) AS chosen
