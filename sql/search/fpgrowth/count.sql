{% import "search/masks.sql" as masks %}
-- A candidate's count is the weight of the paths in its parent's base that hold its last item.
WITH sought AS (
    SELECT
        parent,
        item,
        mask_bit,
{% for i in range(words) %}
        {{ masks.bit("mask_bit", i, words) }} AS bit_{{ i }}{{ "," if not loop.last }}
{% endfor %}
    FROM {{ candidates }}
)

SELECT sought.parent, sought.item, sought.mask_bit, sum(path.weight) AS support_count
FROM {{ state }} AS path
JOIN sought ON sought.parent = path.itemset_id
WHERE {{ masks.meets("path", "sought.bit", words) }}
GROUP BY sought.parent, sought.item, sought.mask_bit
HAVING sum(path.weight) >= {{ min_count }}
