{% from "search/lattice.sql" import columns, key %}
-- One row per generator of size {{ level.size }}: every subset is one too, and has a higher count.
SELECT {{ columns("itemset", level, segments) }}
FROM {{ level }} AS itemset
{% for i in range(1, level.size + 1) %}
JOIN {{ level.parents }} AS subset_{{ i }}
    ON subset_{{ i }}.node = xor(itemset.node, {{ key("itemset.rank_%d" % i, salt) }})
    AND subset_{{ i }}.support_count > itemset.support_count
{% endfor %}
