{% set class = "itemset.first_item" if classes is defined else "itemset.parent" %}
{% macro word(i) %}max(CASE WHEN place = {{ i }} THEN bits ELSE 0 END){% endmacro %}
-- One row per itemset and block of its TID list: a bit for each transaction that holds it.
WITH {% include occurrences ~ ".sql" %},

packed AS (
    SELECT
        itemset_id,
        position // {{ word_bits }} AS word,
        bit_or(CAST(1 AS BIGINT) << (position % {{ word_bits }})) AS bits
    FROM occurrences
    GROUP BY itemset_id, position // {{ word_bits }}
),

placed AS (
    SELECT itemset_id, word // {{ words }} AS block_number, word % {{ words }} AS place, bits FROM packed
)

SELECT
    placed.itemset_id,
    itemset.item,
    -- Each class has blocks of its own, and so has each chunk of the transactions.
    (CAST({{ class }} AS BIGINT) * {{ chunks }} + {{ chunk }}) * {{ 2 ** 32 }} + placed.block_number AS block,
{% for i in word_columns %}
    {% if engine.has_double_words and i + 1 < words %}
    (CAST({{ word(i + 1) }} AS HUGEINT) << {{ word_bits }}) |
    {% endif %}
    {{ word(i) }} AS word_{{ i }}{{ "," if not loop.last }}
{% endfor %}
FROM placed
JOIN {{ classes | default(items) }} AS itemset ON itemset.itemset_id = placed.itemset_id
GROUP BY placed.itemset_id, itemset.item, {{ class }}, placed.block_number
-- Rows that will be joined lie together.
ORDER BY block ASC
