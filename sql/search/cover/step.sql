{% set prefix = series("item_", 1, depth) %}
-- One row per start of {{ depth }} items that sought itemsets have, and word of the transactions
-- that hold it. A start goes by the least itemset_id among the itemsets that continue from it.
-- `whole` is its own itemset_id where it is itself sought.
WITH starts AS (
    SELECT
        {{ (prefix + ["item_%d" % depth]) | join(", ") }} AS item,
        min(itemset_id) AS least_id,
        min(CASE WHEN path_length > {{ depth }} THEN itemset_id END) AS branch,
        min(CASE WHEN path_length = {{ depth }} THEN itemset_id END) AS whole
    FROM {{ paths }}
    WHERE path_length >= {{ depth }} AND item_1 % {{ batches }} = {{ batch }}
    GROUP BY {{ (prefix + ["item_%d" % depth]) | join(", ") }}
{% if depth == 1 %}
)

SELECT starts.branch, starts.whole, added.word, added.bits
FROM {{ words }} AS added
JOIN starts ON starts.item = added.item
{% else %}
),

steps AS (
    SELECT item, branch, whole, min(least_id) OVER (PARTITION BY {{ prefix | join(", ") }}) AS origin FROM starts
)

SELECT steps.branch, steps.whole, shorter.word, shorter.bits & added.bits AS bits
FROM {{ shorter }} AS shorter
JOIN steps ON steps.origin = shorter.branch
JOIN {{ words }} AS added ON added.item = steps.item AND added.word = shorter.word
WHERE (shorter.bits & added.bits) <> 0
{% endif %}
