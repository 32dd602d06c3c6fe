{% from "constraints/macros.sql" import fits %}
-- One row per item, with whether each option allows or names it.
SELECT
    name,
{% for role, patterns in roles.items() %}
    {{ "max(CASE WHEN %s THEN 1 ELSE 0 END)" % fits("spelling", patterns) if patterns else 0 if role == "exclude" else 1 }} AS in_{{ role }},
{% endfor %}
    sum(popularity) AS line_total
FROM {{ spellings }}
GROUP BY name
