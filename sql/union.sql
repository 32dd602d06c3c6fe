-- The rows of several tables.
{% for table in tables %}
SELECT * FROM {{ table }}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
