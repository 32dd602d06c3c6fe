{% from "search/lattice.sql" import ranks %}
-- One row per frequent itemset of any size.
{% for level in levels %}
SELECT node, CAST({{ level.size }} AS INTEGER) AS size, support_count, top_count, {{ "segment, transactions, " if lines.is_segmented }}{{ ranks(level) }} AS ranks
FROM {{ level }}
    {% if not loop.last %}
UNION ALL
    {% endif %}
{% endfor %}
