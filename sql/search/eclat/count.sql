{% from "search/eclat/lists.sql" import intersected %}
{% from "search/positions.sql" import weight_of %}
{% set is_behind = state.size < size - 1 %}
-- A candidate's TID list is its parent's, intersected with that of its last item.
{% if is_behind %}
-- The parents' own lists are made on the way, which is quicker than storing them.
WITH parents AS (
    SELECT DISTINCT parent AS node FROM {{ candidates }}
),
{% endif %}
{{ "WITH " if not is_behind }}summed AS (
    SELECT
        candidate.parent,
        candidate.item,
        sum({{ weight_of("itemset.strip") ~ " * " if lines.is_weighted }}(
{% for i in columns %}
            {{ "+ " if not loop.first }}CAST(bit_count(itemset.word_{{ i }}{{ " & added.word_%d" % i if size > 1 }}) AS INTEGER)
{% endfor %}
        )) AS support_count
{% if is_behind %}
    FROM (
{{ intersected(state, parents, "parents", columns) | indent(8, first=True) }}
    ) AS itemset
{% else %}
    FROM {{ state }} AS itemset
{% endif %}
{% if size == 1 %}
    JOIN {{ candidates }} AS candidate ON candidate.node = itemset.node
{% else %}
    JOIN {{ candidates }} AS candidate ON candidate.parent = itemset.node
    JOIN {{ state.start or state }} AS added ON added.strip = itemset.strip AND added.item = candidate.item
{% endif %}
    GROUP BY candidate.parent, candidate.item
)

SELECT parent, item, item AS slot, support_count
FROM summed
WHERE support_count >= {{ min_count }}
