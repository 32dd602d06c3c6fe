{% from "search/lattice.sql" import key %}
-- One row per {{ "item" if size == 1 else "pair" }} within the listed itemsets, as level {{ size }} would have it.
WITH members AS (
    SELECT node, unnest(ranks) AS name_rank FROM {{ itemsets }} WHERE node IN (SELECT node FROM {{ listed }})
),

used AS (
{% if size == 1 %}
    SELECT DISTINCT name_rank AS rank_1 FROM members
{% else %}
    SELECT DISTINCT one.name_rank AS rank_1, other.name_rank AS rank_2
    FROM members AS one
    JOIN members AS other ON other.node = one.node AND other.name_rank > one.name_rank
{% endif %}
)

SELECT
    used.*,
    itemset.support_count,
{% if segments %}
    itemset.segment,
{% endif %}
    {{ "itemset.transactions" if segments else transactions }} AS parent_count
FROM used
JOIN {{ itemsets }} AS itemset
    ON itemset.node = {{ key("rank_1", salt) if size == 1 else "xor(%s, %s)" % (key("rank_1", salt), key("rank_2", salt)) }}
