{% set class = "itemset.first_item" if classes is defined else "itemset.parent" %}
{% macro word(i) %}max(CASE WHEN place = {{ i }} THEN bits ELSE 0 END){% endmacro %}
-- One row per itemset and strip of its TID list: a bit for each transaction that holds it.
WITH {% include holdings ~ ".sql" %},

packed AS (
    SELECT
        node,
        position // {{ word_bits }} AS word,
        bit_or(CAST(1 AS BIGINT) << (position % {{ word_bits }})) AS bits
    FROM holdings
    GROUP BY node, position // {{ word_bits }}
),

placed AS (
    SELECT node, word // {{ words }} AS chunk, word % {{ words }} AS place, bits FROM packed
)

SELECT
    placed.node,
    itemset.item,
    -- Each class has strips of its own, and so has each piece of the transactions.
    (CAST({{ class }} AS BIGINT) * {{ pieces }} + {{ piece }}) * {{ 2 ** 32 }} + placed.chunk AS strip,
{% for i in columns %}
    {% if engine.has_double_words and i + 1 < words %}
    (CAST({{ word(i + 1) }} AS HUGEINT) << {{ word_bits }}) |
    {% endif %}
    {{ word(i) }} AS word_{{ i }}{{ "," if not loop.last }}
{% endfor %}
FROM placed
JOIN {{ classes | default(items) }} AS itemset ON itemset.node = placed.node
GROUP BY placed.node, itemset.item, {{ class }}, placed.chunk
-- Rows that will be joined lie together.
ORDER BY strip ASC
