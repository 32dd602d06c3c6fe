{% from "store/order.sql" import best_first %}
-- A result table's rows, best first.
SELECT *
FROM {{ table }}
ORDER BY {{ best_first(kind, ranking, engine) }}{% for column in by if kind != "names" %}, {{ column }} ASC{% endfor %}

{% if limit is not none %}
LIMIT {{ limit }}
{% endif %}
