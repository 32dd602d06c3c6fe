-- One row per itemset of {{ place }} items or more: the transactions that hold none of its first
-- {{ place }} and all of the others, and the chances of all and none of those under independence.
WITH earlier AS (
{% if place == 1 %}
    SELECT itemset_id, support_count AS held, 1e0 AS all_by_chance, 1e0 AS none_by_chance FROM {{ itemsets }}
{% else %}
    SELECT * FROM {{ earlier }}
{% endif %}
)

SELECT
    member.itemset_id,
    member.size - {{ place }} AS items_left,
    CASE WHEN member.size = 1 THEN member.n ELSE rest.held END - own.held AS held,
    own.all_by_chance * member.item_count / member.n AS all_by_chance,
    own.none_by_chance * (member.n - member.item_count) / member.n AS none_by_chance
FROM (SELECT * FROM {{ members }} WHERE place = {{ place }}) AS member
JOIN earlier AS own ON own.itemset_id = member.itemset_id
LEFT JOIN earlier AS rest ON rest.itemset_id = member.rest
