{% from "itemsets/macros.sql" import columns %}
{% from "search/lattice.sql" import key %}
-- One row per itemset, with the count that was found for it.
{% if is_recount %}
-- Its items' counts and its segment's N have changed too.
WITH members AS (
    SELECT node, unnest(ranks) AS name_rank FROM {{ sought }}
),

tops AS (
    SELECT members.node, max(single.held_by) AS highest
    FROM members
    JOIN {{ counts }} AS single ON single.node = {{ key("members.name_rank", salt) }}
    GROUP BY members.node
)

SELECT {{ columns("itemset", segments, "counts.held_by", "tops.highest", "segments.transactions") }}
FROM {{ sought }} AS itemset
JOIN tops ON tops.node = itemset.node
    {% if segments %}
JOIN {{ segments }} AS segments ON segments.segment = itemset.segment AND segments.is_mined = 1
    {% endif %}
{% else %}
SELECT {{ columns("itemset", segments, "coalesce(counts.held_by, 0)") }}
FROM {{ sought }} AS itemset
{% endif %}
LEFT JOIN {{ counts }} AS counts ON counts.node = itemset.node
