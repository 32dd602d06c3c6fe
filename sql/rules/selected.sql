{# CTEs that end in `selected`: one row per rule that passes every filter. #}
{% from "measures/macros.sql" import product %}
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
{% for column in ["itemset", "antecedent", "antecedent_size", "support_count", "antecedent_count", "top_count"] %}
        confident.{{ column }},
{% endfor %}
        right_side.support_count AS consequent_count,
        {{ "right_side.segment" if segments else 0 }} AS segment,
        CAST({{ n }} AS BIGINT) AS transactions
    FROM confident
{% if is_named %}
    JOIN {{ itemsets }} AS left_side ON left_side.node = confident.antecedent
{% endif %}
    JOIN {{ itemsets }} AS right_side ON right_side.node = xor(confident.itemset, confident.antecedent)
{% if rules.floors %}
    JOIN {{ rules.floors }} AS floors ON floors.segment = {{ "right_side.segment" if segments else 0 }}
{% endif %}
    WHERE confident.antecedent_size <= {{ rules.max_antecedent }}
        AND right_side.size <= {{ rules.max_consequent }}
{% if rules.min_lift %}
        AND {{ product("confident.support_count", n, rules.min_lift.denominator) }}
            >= {{ product("confident.antecedent_count", "right_side.support_count", rules.min_lift.numerator) }}
{% endif %}
{% if rules.floors %}
        AND CAST(confident.support_count AS DOUBLE) * {{ n }} - CAST(confident.antecedent_count AS DOUBLE) * right_side.support_count
            >= floors.least_leverage * {{ n }} * {{ n }}
{% endif %}
{% if rules.only_positive %}
        AND {{ product("confident.support_count", n) }} > {{ product("confident.antecedent_count", "right_side.support_count") }}
{% endif %}
{% for node, allowed in {"confident.itemset": rules.listed, "confident.antecedent": rules.antecedents, "right_side.node": rules.consequents}.items() if allowed %}
        AND {{ node }} IN (SELECT node FROM {{ allowed }})
{% endfor %}
)
