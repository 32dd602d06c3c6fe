-- The same rows, each with the logarithm of its p-value.
SELECT rule.*, coalesce(known.fisher, 0) AS fisher
FROM {{ rules }} AS rule
LEFT JOIN {{ p_values }} AS known
    ON known.support_count = rule.support_count
    AND known.antecedent_count = rule.antecedent_count
    AND known.consequent_count = rule.consequent_count
    AND known.transactions = rule.transactions
