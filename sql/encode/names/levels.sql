-- One row per item and name that it has at a level to be mined.
{% for depth in depths %}
SELECT DISTINCT code, name_{{ depth }} AS shown FROM {{ lineage }} WHERE name_{{ depth }} IS NOT NULL
{{ "UNION ALL" if not loop.last }}
{% endfor %}
