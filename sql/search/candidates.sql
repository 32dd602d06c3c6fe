{% set added = "xor(sibling.node, sibling.parent)" %}
-- One row per candidate of size {{ level.size + 1 }}: an itemset and the last item of a sibling.
SELECT
    itemset.node AS parent,
    sibling.node AS sibling,
    sibling.item,
    sibling.mask_bit
FROM {{ level }} AS itemset
JOIN {{ level }} AS sibling ON sibling.parent = itemset.parent AND sibling.item < itemset.item
{% if batches > 1 %}
    AND abs(sibling.parent % {{ batches }}) = {{ batch }}
{% endif %}
{% if pruning.name == "EVERY_SUBSET" and level.size > 2 %}
-- Prune: whichever item is dropped, the rest must be frequent.
    {% for i in range(1, level.size + 1) %}
JOIN {{ level }} AS subset_{{ i }}
    ON subset_{{ i }}.node = xor(xor(itemset.node, {{ key("itemset.rank_%d" % i) }}), {{ added }})
    {% endfor %}
{% elif pruning and level.size > 1 %}
-- Prune: without the last item of their common prefix, the two must be frequent together.
JOIN {{ level }} AS subset ON subset.node = xor(itemset.sibling, {{ added }})
{% endif %}
