{% set added = "xor(sibling.itemset_id, sibling.parent)" %}
-- One row per candidate of size {{ level.size + 1 }}: an itemset and the last item of a sibling.
SELECT
    itemset.itemset_id AS parent,
    sibling.itemset_id AS sibling,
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
    ON subset_{{ i }}.itemset_id = xor(xor(itemset.itemset_id, {{ item_hash("itemset.item_id_%d" % i) }}), {{ added }})
    {% endfor %}
{% elif pruning and level.size > 1 %}
-- Prune: without the last item of their common prefix, the two must be frequent together.
JOIN {{ level }} AS subset ON subset.itemset_id = xor(itemset.sibling, {{ added }})
{% endif %}
