-- One row per frequent itemset of size {{ size }}.
{#
  node             The itemset's key.
  parent           The node without its last item. Itemsets with one parent are siblings.
  sibling          The node without its last item but one: what the parent was joined with.
  item, mask_bit   The last item's number, and its bit in the masks of FP-growth.
  max_item_count   The largest count of any one of its items.
  rank_1...        Its items, sorted by name.
  segment, transactions, min_count    Its segment, and that one's N and threshold.
#}
WITH counted AS (
{% filter indent(4, first=True) %}
{% include counter ~ ".sql" %}
{% endfilter %}

)

SELECT
    counted.item,
    CAST(counted.support_count AS BIGINT) AS support_count,
    added.segment,
    added.transactions,
    added.min_count,
{% if size == 1 %}
    added.node,
    added.parent,
    added.node AS sibling,
    added.mask_bit,
    added.transactions AS parent_count,
    CAST(counted.support_count AS BIGINT) AS max_item_count,
    added.name_rank AS rank_1
FROM counted
{% else %}
    xor(parent.node, added.node) AS node,
    counted.parent,
    {{ "xor(parent.parent, added.node)" if size > 2 else "added.node" }} AS sibling,
    counted.mask_bit,
    parent.support_count AS parent_count,
    greatest(parent.max_item_count, added.support_count) AS max_item_count,
    -- One step of insertion sort.
    least(parent.rank_1, added.rank_1) AS rank_1,
    {% for i in range(2, size) %}
    greatest(parent.rank_{{ i - 1 }}, least(parent.rank_{{ i }}, added.rank_1)) AS rank_{{ i }},
    {% endfor %}
    greatest(parent.rank_{{ size - 1 }}, added.rank_1) AS rank_{{ size }}
FROM counted
JOIN {{ parents }} AS parent ON parent.node = counted.parent
{% endif %}
JOIN {{ items }} AS added ON added.item = counted.item
WHERE counted.support_count >= added.min_count
