{# CTEs that end in `selected`: one row per rule that passes every filter. #}
{% set n = "right_side.transactions" if segments else transactions %}
confident AS (
{% for table in rules.tables %}
    SELECT * FROM {{ table }}
    {{ "UNION ALL" if not loop.last }}
{% endfor %}
),

selected AS (
    SELECT
{% if is_named %}
        left_side.items AS left_items,
        right_side.items AS right_items,
{% endif %}
{% for column in ["itemset", "antecedent", "antecedent_size", "support_count", "antecedent_count", "top_count"] + rules.extras %}
        confident.{{ column }},
{% endfor %}
        right_side.support_count AS consequent_count,
        {{ "right_side.segment" if segments else 0 }} AS segment,
        {{ n }} AS transactions
    FROM confident
{% if is_named %}
    JOIN {{ itemsets }} AS left_side ON left_side.node = confident.antecedent
{% endif %}
    JOIN {{ itemsets }} AS right_side ON right_side.node = xor(confident.itemset, confident.antecedent)
    WHERE confident.antecedent_size <= {{ rules.max_antecedent }}
        AND right_side.size <= {{ rules.max_consequent }}
{% if rules.min_lift %}
        -- Products of counts outgrow a double, so lift is compared in whole numbers.
        AND CAST(confident.support_count AS DECIMAL(38, 0)) * {{ n }} * {{ rules.min_lift.denominator }}
            >= CAST(confident.antecedent_count AS DECIMAL(38, 0)) * right_side.support_count * {{ rules.min_lift.numerator }}
{% endif %}
)
