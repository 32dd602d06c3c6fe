{% set places = range(1, level.size + 1) %}
-- The candidates that use each column once, and keep each cedent within its length. The two
-- siblings already do, so only their last items can share a column.
WITH parents AS (
    SELECT
{% for cedent in range(longest | length) %}
        {% for i in places %}CASE WHEN literal_{{ i }}.cedent = {{ cedent }} THEN 1 ELSE 0 END{{ " + " if not loop.last }}{% endfor %} AS length_{{ cedent }},
{% endfor %}
        last_added.column_number,
        level.itemset_id
    FROM {{ level }} AS level
    JOIN {{ items }} AS last_added ON last_added.item = level.item
{% for i in places %}
    JOIN {{ items }} AS literal_{{ i }} ON literal_{{ i }}.item_id = level.item_id_{{ i }}
{% endfor %}
)

SELECT candidate.parent, candidate.sibling, candidate.item, candidate.mask_bit
FROM {{ candidates }} AS candidate
JOIN parents AS prefix ON prefix.itemset_id = candidate.parent
JOIN {{ items }} AS added ON added.item = candidate.item
WHERE added.column_number <> prefix.column_number
    AND ({% for most in longest %}(added.cedent = {{ loop.index0 }} AND prefix.length_{{ loop.index0 }} < {{ most }}){{ " OR " if not loop.last }}{% endfor %})
