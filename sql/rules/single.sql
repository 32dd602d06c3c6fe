{% from "rules/confident.sql" import confident %}
{% from "search/lattice.sql" import key %}
-- One row per confident rule with one item on the right.
WITH members AS (
    SELECT node, size, support_count, top_count, unnest(ranks) AS name_rank
    FROM {{ itemsets }}
{% if max_size is not none %}
    WHERE size <= {{ max_size }}
{% endif %}
{% if listed %}
    {{ "WHERE" if max_size is none else "AND" }} node IN (SELECT node FROM {{ listed }})
{% endif %}
),

splits AS (
    SELECT node, size, support_count, top_count, name_rank, {{ key("name_rank", salt) }} AS item_key
    FROM members
{% if consequents %}
    WHERE {{ key("name_rank", salt) }} IN (SELECT node FROM {{ consequents }})
{% endif %}
)

SELECT
    split.node AS itemset,
    rest.node AS antecedent,
    split.name_rank AS last_rank,
    split.size - 1 AS antecedent_size,
    split.support_count,
    rest.support_count AS antecedent_count,
    split.top_count
FROM splits AS split
JOIN {{ itemsets }} AS rest
    ON rest.node = xor(split.node, split.item_key) AND rest.size < split.size
{% if min_confidence %}
WHERE {{ confident("split.support_count", "rest.support_count", min_confidence) }}
{% endif %}
{% if limit %}
LIMIT {{ limit }}
{% endif %}
