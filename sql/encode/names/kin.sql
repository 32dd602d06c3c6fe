-- One row per pair of an item or group and its own ancestor, as the key of that itemset.
WITH related AS (
{% for lower, upper in pairs %}
    SELECT DISTINCT name_{{ lower }} AS lower_name, name_{{ upper }} AS upper_name FROM {{ lineage }}
    {{ "UNION ALL" if not loop.last }}
{% endfor %}
)

SELECT xor(descendant.node, ancestor.node) AS node, 1 AS is_kin
FROM related
JOIN {{ items }} AS descendant ON descendant.name = related.lower_name
JOIN {{ items }} AS ancestor ON ancestor.name = related.upper_name AND ancestor.parent = descendant.parent
