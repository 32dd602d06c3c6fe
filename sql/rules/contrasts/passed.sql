-- One row per rule and segment that passes both of its tests.
WITH passing AS (
    SELECT itemset, antecedent, segment, max(fisher) AS weakest
    FROM {{ tests }}
    GROUP BY itemset, antecedent, segment, size
    HAVING max(fisher) <= {{ chosen_by("size", critical) }}
)

SELECT
    {{ ["itemset", "antecedent", "segment", "a", "r", "k", "n", "other_a", "other_r", "other_k", "other_n"] | of("own") }},
    CASE WHEN own.a * own.other_r > own.other_a * own.r THEN 1 ELSE 0 END AS is_stronger,
    CASE WHEN passing.weakest > -708 THEN 2 * exp(greatest(passing.weakest, -708)) ELSE 0 END AS p_value
FROM {{ counted }} AS own
JOIN passing ON passing.itemset = own.itemset AND passing.antecedent = own.antecedent AND passing.segment = own.segment
