{% from "measures/macros.sql" import product %}
{% from "rules/confident.sql" import confident %}
{% set n = "whole.transactions" if segments else transactions %}
-- One row per rule X => NOT y whose sides met less often than expected. Its counts are of NOT y.
SELECT
    whole.node AS itemset,
    pair.antecedent,
    left_side.size AS antecedent_size,
    left_side.support_count - whole.support_count AS support_count,
    left_side.support_count AS antecedent_count,
    CAST({{ n }} - right_side.support_count AS BIGINT) AS consequent_count,
    greatest(left_side.top_count, {{ n }} - right_side.support_count) AS top_count,
    {{ "whole.segment" if segments else 0 }} AS segment,
    CAST({{ n }} AS BIGINT) AS transactions
FROM {{ expected }} AS pair
JOIN {{ itemsets }} AS whole ON whole.node = xor(pair.antecedent, pair.consequent)
JOIN {{ itemsets }} AS left_side ON left_side.node = pair.antecedent
JOIN {{ itemsets }} AS right_side ON right_side.node = pair.consequent
WHERE {{ product("whole.support_count", n) }} < {{ product("left_side.support_count", "right_side.support_count") }}
{% if min_confidence %}
    AND {{ confident("left_side.support_count - whole.support_count", "left_side.support_count", min_confidence) }}
{% endif %}
