{% from "store/order.sql" import best_first %}
-- The stored rules that pass every filter, best first.
SELECT *
FROM {{ run.rules }}
WHERE true
{% for sides, pattern in patterns %}
    AND ({% for side in sides %}list_has_any({{ side }}, (SELECT list(item) FROM {{ run.items }} WHERE {{ fits("CAST(item AS TEXT)", pattern) }})){{ " OR " if not loop.last }}{% endfor %})
{% endfor %}
{% for measure, least in thresholds.items() %}
    AND {{ measure }} >= {{ least }}
{% endfor %}
{% if where %}
    AND {{ where }}
{% endif %}
ORDER BY {{ best_first("rules", ranking, engine) }}{% for column in run.by %}, {{ column }} ASC{% endfor %}

{% if limit is not none %}
LIMIT {{ limit }}
{% endif %}
