-- The itemsets of a level that reach their segment's floor.
SELECT
{% for column in ["node", "parent", "item", "slot", "support_count", "parent_count", "top_count"] + ["sibling"] * (level.size > 1) %}
    level.{{ column }},
{% endfor %}
{% if segments %}
    level.segment,
    level.transactions,
    segments.min_count,
{% endif %}
    level.rank_{{ range(1, level.size + 1) | join(", level.rank_") }}
FROM {{ level }} AS level
{% if segments %}
JOIN {{ segments }} AS segments ON segments.segment = level.segment
{% endif %}
WHERE level.support_count >= {{ "segments.min_count" if segments else min_count }}
