-- One row per item, with whether each option allows or names it.
SELECT
    name,
{% for option, patterns in options.items() %}
    {% if patterns %}
    max(CASE WHEN {{ fits("spelling", patterns) }} THEN 1 ELSE 0 END) AS in_{{ option }},
    {% else %}
    {{ 0 if option == "exclude" else 1 }} AS in_{{ option }},
    {% endif %}
{% endfor %}
    sum(popularity) AS line_total
FROM {{ spellings }}
GROUP BY name
