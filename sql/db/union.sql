-- The rows of several tables.
{% for table in tables %}
SELECT * FROM {{ table }} AS part
{{ "UNION ALL" if not loop.last }}
{% endfor %}
