{% from "search/positions.sql" import weighted %}
{% macro count_of(bits) %}sum({{ weighted("CAST(bit_count(%s) AS DOUBLE)" % bits, "word", lines) }}){% endmacro %}
-- At most one row per outcome: the rule with the highest excess among the rows that remain. That must be
-- more than three standard deviations, or a rule could lead on a handful of rows.
WITH counted AS (
    SELECT itemset, antecedent, {{ count_of("applying") }} AS r, {{ count_of("applying & with_outcome") }} AS a
    FROM {{ rows }}
    GROUP BY itemset, antecedent
),

scored AS (
    SELECT
        rule.itemset,
        rule.antecedent,
        rule.antecedent_size,
        counted.a * rule.transactions - counted.r * rule.consequent_count AS gain,
        counted.r * rule.consequent_count * (rule.transactions - rule.consequent_count) AS gain_variance,
        left_side.item_ids
    FROM counted
    JOIN {{ rules }} AS rule ON rule.itemset = counted.itemset AND rule.antecedent = counted.antecedent
    JOIN {{ itemsets }} AS left_side ON left_side.itemset_id = rule.antecedent
),

placed AS (
    SELECT
        scored.*,
        row_number() OVER (
            PARTITION BY xor(itemset, antecedent) ORDER BY gain DESC, antecedent_size ASC, {{ engine.sortable("item_ids") }} ASC
        ) AS place
    FROM scored
    WHERE gain > 3 * sqrt(gain_variance)
)

SELECT itemset, antecedent, {{ step }} AS step FROM placed WHERE place = 1
