-- The same rules, each with the highest confidence among its simpler forms{{ ", and among those forms of it that are known" if known }}.
{% if shorter %}
WITH members AS (
    SELECT antecedent, consequent, confidence, unnest(item_ids) AS item_id FROM {{ rules }} {{ engine.expect_many_rows }}
),

compared AS (
    SELECT
        members.antecedent,
        members.consequent,
        max(members.confidence) AS own,
        max(greatest(simpler.confidence, simpler.simpler_confidence)) AS best_simpler,
        max(simpler.known_confidence) AS best_known
    FROM members
    JOIN {{ shorter }} AS simpler
        ON simpler.antecedent = xor(members.antecedent, {{ item_hash("members.item_id") }})
        AND simpler.consequent = members.consequent
    GROUP BY members.antecedent, members.consequent
)
{% else %}
WITH compared AS (
    SELECT
        rule.antecedent,
        rule.consequent,
        rule.confidence AS own,
        CAST(right_side.support_count AS DOUBLE) / right_side.transactions AS best_simpler,
        0e0 AS best_known
    FROM {{ rules }} AS rule
    JOIN {{ itemsets }} AS right_side ON right_side.itemset_id = rule.consequent
)
{% endif %}

SELECT
    compared.antecedent,
    compared.consequent,
    compared.own AS confidence,
    compared.best_simpler AS simpler_confidence,
    {{ "CASE WHEN known.is_known = 1 THEN greatest(own, best_known) ELSE best_known END" if known else "best_known" }} AS known_confidence
FROM compared
{% if known %}
LEFT JOIN {{ known }} AS known ON known.antecedent = compared.antecedent AND known.consequent = compared.consequent
{% endif %}
