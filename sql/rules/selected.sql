-- One row per confident rule that meets the other thresholds and the constraints.
{# `itemset` and `antecedent` are ids, and the consequent's is their XOR. Every pass reads and keeps
   these columns. #}
SELECT
    {{ ["itemset", "antecedent", "antecedent_size", "support_count", "antecedent_count", "max_item_count"] | of("rule") }},
    right_side.support_count AS consequent_count,
    right_side.segment,
    right_side.transactions
FROM {{ rules }} AS rule
JOIN {{ itemsets }} AS right_side ON right_side.itemset_id = xor(rule.itemset, rule.antecedent)
{% if floors %}
JOIN {{ floors }} AS floors ON floors.segment = right_side.segment
    AND CAST(rule.support_count AS DOUBLE) * right_side.transactions - CAST(rule.antecedent_count AS DOUBLE) * right_side.support_count
        >= floors.least_leverage * right_side.transactions * right_side.transactions
{% endif %}
WHERE rule.antecedent_size <= {{ max_antecedent }}
    AND {{ is_among("rule.itemset", listed) }}
    AND {{ is_among("rule.antecedent", antecedents) }}
    AND {{ is_among("right_side.itemset_id", consequents) }}
{% if min_lift %}
    AND {{ product("rule.support_count", "right_side.transactions", min_lift.denominator) }}
        >= {{ product("rule.antecedent_count", "right_side.support_count", min_lift.numerator) }}
{% endif %}
{% if only_positive %}
    AND {{ product("rule.support_count", "right_side.transactions") }} > {{ product("rule.antecedent_count", "right_side.support_count") }}
{% endif %}
