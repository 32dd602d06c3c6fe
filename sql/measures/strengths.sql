-- One row per itemset: the transactions with none of its items, and the chance of all or none.
{% for table in tables %}
SELECT node, held AS none_count, all_by_chance + none_by_chance AS agreement FROM {{ table }} WHERE items_left = 0
{{ "UNION ALL" if not loop.last }}
{% endfor %}
