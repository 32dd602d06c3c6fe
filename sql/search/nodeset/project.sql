{% import "search/masks.sql" as masks %}
{% set is_deep_difference = is_dense and level.size > 2 %}
{% if is_dense %}
-- One row per itemset Py of size {{ level.size }} and node in DN(Py): those that hold P but not y.
-- Past the pairs, DN(Qxy) is the nodes in DN(Qy) whose path holds x.
{% else %}
-- One row per itemset Px of size {{ level.size }} and node in NS(Px): those in NS(P) whose path holds x.
{% endif %}
WITH needed AS (
    SELECT DISTINCT {{ "sibling" if is_dense else "parent" }} AS itemset_id FROM {{ candidates }}
),

steps AS (
    SELECT
        {{ masks.bits("prefix.mask_bit" if is_deep_difference else "itemset.mask_bit", words) }}
        itemset.{{ "sibling" if is_deep_difference else "parent" }} AS origin,
        itemset.itemset_id
    FROM {{ level }} AS itemset
    JOIN needed ON needed.itemset_id = itemset.itemset_id
{% if is_deep_difference %}
    JOIN {{ level.parents }} AS prefix ON prefix.itemset_id = itemset.parent
{% endif %}
)

SELECT step.itemset_id, {% for i in range(words) %}member.mask_{{ i }}, {% endfor %}member.weight
FROM {{ state }} AS member
JOIN steps AS step ON step.origin = member.itemset_id
WHERE {{ "NOT " if is_dense and not is_deep_difference }}{{ masks.meets("member", "step.bit", words) }}
