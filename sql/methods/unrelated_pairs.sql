-- One row per frequent pair in which neither item is the other's ancestor.
WITH related AS (
{% for lower, upper in depths %}
    SELECT DISTINCT name_{{ lower }} AS lower_name, name_{{ upper }} AS upper_name FROM {{ lineage }}
    {{ "UNION ALL" if not loop.last }}
{% endfor %}
),

keyed AS (
    SELECT xor(descendant.itemset_id, ancestor.itemset_id) AS itemset_id, 1 AS is_related
    FROM related
    JOIN {{ items }} AS descendant ON descendant.name = related.lower_name
    JOIN {{ items }} AS ancestor ON ancestor.name = related.upper_name AND ancestor.segment = descendant.segment
)

SELECT {{ level_columns("pair", level) }}, pair.min_count
FROM {{ level }} AS pair
LEFT JOIN keyed ON keyed.itemset_id = pair.itemset_id
WHERE coalesce(keyed.is_related, 0) = 0
