-- One row per frequent itemset of size {{ size }}.
{#
  itemset_id       The XOR of its items' hashes.
  parent           The id of its prefix: all but its last item. Itemsets with one parent are siblings.
  sibling          The id of what the parent was joined with: all but its last item but one.
  item, mask_bit   The last item's place by popularity, and its bit in the masks of FP-growth.
  max_item_count   The largest count of any one of its items.
  item_id_1...     Its items, sorted by name.
  segment, transactions, min_count    Its segment, and that one's N and threshold.
#}
WITH counted AS (
{% filter indent(4, first=True) %}
{% include count_template ~ ".sql" %}
{% endfilter %}

)

SELECT
    counted.item,
    CAST(counted.support_count AS BIGINT) AS support_count,
    added.segment,
    added.transactions,
    added.min_count,
{% if size == 1 %}
    added.itemset_id,
    added.parent,
    added.itemset_id AS sibling,
    added.mask_bit,
    added.transactions AS parent_count,
    CAST(counted.support_count AS BIGINT) AS max_item_count,
    added.item_id AS item_id_1
FROM counted
{% else %}
    xor(parent.itemset_id, added.itemset_id) AS itemset_id,
    counted.parent,
    {{ "xor(parent.parent, added.itemset_id)" if size > 2 else "added.itemset_id" }} AS sibling,
    counted.mask_bit,
    parent.support_count AS parent_count,
    greatest(parent.max_item_count, added.support_count) AS max_item_count,
    -- One step of insertion sort.
    least(parent.item_id_1, added.item_id_1) AS item_id_1,
    {% for i in range(2, size) %}
    greatest(parent.item_id_{{ i - 1 }}, least(parent.item_id_{{ i }}, added.item_id_1)) AS item_id_{{ i }},
    {% endfor %}
    greatest(parent.item_id_{{ size - 1 }}, added.item_id_1) AS item_id_{{ size }}
FROM counted
JOIN {{ parents }} AS parent ON parent.itemset_id = counted.parent
{% endif %}
JOIN {{ items }} AS added ON added.item = counted.item
WHERE counted.support_count >= added.min_count
