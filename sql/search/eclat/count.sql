{% from "search/eclat/lists.sql" import intersected %}
{% from "search/positions.sql" import weighted %}
{% set is_behind = state.size < size - 1 %}
-- A candidate's TID list is its parent's, intersected with that of its last item.
WITH parents AS (
    SELECT DISTINCT parent AS itemset_id FROM {{ candidates }}
),

summed AS (
    SELECT
        candidate.parent,
        candidate.item,
        sum({{ weighted(1, "itemset.block", lines) }} * (
{% for i in word_columns %}
            {{ "+ " if not loop.first }}CAST(bit_count(itemset.word_{{ i }}{{ " & added.word_%d" % i if size > 1 }}) AS INTEGER)
{% endfor %}
        )) AS support_count
{% if is_behind %}
    -- The parents' own lists are made on the way, which is quicker than storing them.
    FROM (
{{ intersected(state, parents, "parents", word_columns) | indent(8, first=True) }}
    ) AS itemset
{% else %}
    FROM {{ state }} AS itemset
{% endif %}
{% if size == 1 %}
    JOIN {{ candidates }} AS candidate ON candidate.itemset_id = itemset.itemset_id
{% else %}
    JOIN {{ candidates }} AS candidate ON candidate.parent = itemset.itemset_id
    JOIN {{ state.initial or state }} AS added ON added.block = itemset.block AND added.item = candidate.item
{% endif %}
    GROUP BY candidate.parent, candidate.item
)

SELECT parent, item, item AS mask_bit, support_count
FROM summed
WHERE support_count >= {{ min_count }}
