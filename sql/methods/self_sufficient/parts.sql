-- One row per itemset and subset that is one item smaller than {{ "the last ones" if larger else "itself" }}.
WITH members AS (
{% if larger %}
    SELECT larger.itemset, larger.itemset_size, part.node, unnest(part.ranks) AS name_rank
    FROM {{ larger }} AS larger
    JOIN {{ itemsets }} AS part ON part.node = larger.part
{% else %}
    SELECT part.node AS itemset, part.size AS itemset_size, part.node, unnest(part.ranks) AS name_rank
    FROM {{ itemsets }} AS part
{% endif %}
    WHERE part.size > 1 AND {{ is_among("part.node", among) }}
)

SELECT DISTINCT itemset, itemset_size, xor(node, {{ key("name_rank") }}) AS part FROM members
