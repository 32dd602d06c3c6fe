-- One row per rule, as its own test: one side against the other, among all transactions.
SELECT
    itemset,
    antecedent,
{% if itemsets %}
    whole.size,
{% else %}
    antecedent_size + 1 AS size,
{% endif %}
    xor(itemset, itemset) AS given,
    {{ ["support_count", "antecedent_count", "consequent_count", "transactions"] | of("rule") }}
FROM {{ rules }} AS rule
{% if itemsets %}
JOIN {{ itemsets }} AS whole ON whole.itemset_id = rule.itemset
{% endif %}
