{% import "search/masks.sql" as masks %}
{% if size == 1 %}
-- An item's count is that of its nodes.
SELECT candidate.item, sum(member.weight) AS support_count
FROM {{ state }} AS member
JOIN {{ candidates }} AS candidate ON candidate.itemset_id = member.itemset_id
GROUP BY candidate.item
HAVING sum(member.weight) >= {{ min_count }}
{% elif size == 2 or not is_dense %}
-- NS(Pxy) is the nodes in NS(Px) whose path holds y. They are summed as a pattern base's paths are.
{% include "search/fpgrowth/count.sql" %}
{% else %}
-- Pxy has the count of Px, less that of DN(Pxy): the nodes in DN(Py) whose path holds x.
WITH sought AS (
    SELECT
        {{ masks.bits("prefix.mask_bit", words) }}
        candidate.parent,
        candidate.sibling,
        candidate.item,
        candidate.mask_bit,
        prefix.support_count AS parent_count
    FROM {{ candidates }} AS candidate
    JOIN {{ parents }} AS prefix ON prefix.itemset_id = candidate.parent
),

differences AS (
    SELECT sought.parent, sought.item, CAST(sum(member.weight) AS BIGINT) AS lost
    FROM {{ state }} AS member
    JOIN sought ON sought.sibling = member.itemset_id
    WHERE {{ masks.meets("member", "sought.bit", words) }}
    GROUP BY sought.parent, sought.item
)

SELECT sought.parent, sought.item, sought.mask_bit, sought.parent_count - coalesce(differences.lost, 0) AS support_count
FROM sought
LEFT JOIN differences ON differences.parent = sought.parent AND differences.item = sought.item
WHERE sought.parent_count - coalesce(differences.lost, 0) >= {{ min_count }}
{% endif %}
