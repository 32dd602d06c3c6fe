{% from "rules/across/macros.sql" import item_groups %}
-- The itemsets of a level, but for those whose items all lie in one group.
WITH {{ item_groups(items, groups) }},

inside AS (
    SELECT DISTINCT level.itemset_id, 1 AS is_inside
    FROM {{ level }} AS level
{% for i in range(1, level.size + 1) %}
    JOIN item_groups AS group_{{ i }} ON group_{{ i }}.item_id = level.item_id_{{ i }}{{ " AND group_%d.group_id = group_1.group_id" % i if i > 1 }}
{% endfor %}
)

SELECT {{ level_columns("level", level) }}, level.min_count
FROM {{ level }} AS level
LEFT JOIN inside ON inside.itemset_id = level.itemset_id
WHERE coalesce(inside.is_inside, 0) = 0
