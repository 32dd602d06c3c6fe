-- One row per frequent itemset of size {{ size }}.
{#
  node         The itemset's key.
  parent       The node without its last item. Itemsets with one parent are siblings.
  sibling      The node without its last item but one: what the parent was joined with.
  item, slot   The last item's id, and its bit in a pattern base.
  top_count    The largest count of any one of its items.
  rank_1...    Its items, sorted by name.
  segment, transactions, min_count    Where there are segments: its own, and that one's N and threshold.
#}
WITH counted AS (
{% filter indent(4, first=True) %}
{% include counter ~ ".sql" %}
{% endfilter %}

)

SELECT
    counted.item,
    {{ "added" if size == 1 else "counted" }}.slot,
    {{ "added" if size == 1 else "counted" }}.parent,
    CAST(counted.support_count AS BIGINT) AS support_count,
{% if lines.is_segmented %}
    added.{{ "parent" if size == 1 else "segment" }} AS segment,
    added.transactions,
    added.min_count,
{% endif %}
{% if size == 1 %}
    added.node,
    CAST({{ "added.transactions" if lines.is_segmented else transactions }} AS BIGINT) AS parent_count,
    CAST(counted.support_count AS BIGINT) AS top_count,
    added.name_rank AS rank_1
FROM counted
{% else %}
    xor(parent.node, added.node) AS node,
    {{ "xor(parent.parent, added.node)" if size > 2 else "added.node" }} AS sibling,
    parent.support_count AS parent_count,
    greatest(parent.top_count, added.support_count) AS top_count,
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
{% if size == 2 and kin %}
LEFT JOIN {{ kin }} AS kin ON kin.node = xor(parent.node, added.node)
{% endif %}
{% if lines.is_segmented %}
WHERE counted.support_count >= added.min_count
{% endif %}
{% if size == 2 and kin %}
{{ "AND" if lines.is_segmented else "WHERE" }} coalesce(kin.is_kin, 0) = 0
{% endif %}
