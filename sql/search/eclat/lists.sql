{# One row per itemset of the level that `wanted` selects, and block of its TID list: its parent's
   list, intersected with that of its last item. Items' lists come from the first state, which is
   small enough to stay in the processor's cache. #}
{% macro intersected(state, level, wanted, columns) %}
SELECT
    in_play.itemset_id,
    prefix.block,
{% for i in columns %}
    prefix.word_{{ i }} & added.word_{{ i }} AS word_{{ i }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ state }} AS prefix
JOIN (
    SELECT level.itemset_id, level.parent, level.item
    FROM {{ level }} AS level
    JOIN {{ wanted }} ON {{ wanted }}.itemset_id = level.itemset_id
) AS in_play ON in_play.parent = prefix.itemset_id
JOIN {{ state.initial or state }} AS added ON added.block = prefix.block AND added.item = in_play.item
{%- endmacro %}
