-- One row per rule and segment that passes all three tests, with the largest p-value, two-sided.
WITH tested AS (
    SELECT itemset, antecedent, segment, max(fisher) AS weakest FROM {{ tests }} GROUP BY itemset, antecedent, segment
)

SELECT
    {{ ["itemset", "antecedent", "segment", "is_stronger", "a", "r", "k", "n", "other_a", "other_r", "other_k", "other_n"] | of("own") }},
    CASE WHEN greatest(tested.weakest, own.log_tail) > -708 THEN 2 * exp(greatest(tested.weakest, own.log_tail, -708)) ELSE 0 END AS p_value
FROM {{ differing }} AS own
JOIN tested ON tested.itemset = own.itemset AND tested.antecedent = own.antecedent AND tested.segment = own.segment
WHERE tested.weakest <= {{ chosen_by("own.size", critical) }}
