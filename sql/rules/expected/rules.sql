-- The same rules, each with its `expected` count. That is rounded so that the order of a sum's
-- terms does not decide a tie.
SELECT rule.*, floor(coalesce(known.expected, 0) * 1e9 + 0.5e0) / 1e9 AS expected
FROM {{ rules }} AS rule
LEFT JOIN {{ expected }} AS known ON known.itemset = rule.itemset AND known.antecedent = rule.antecedent AND known.given = 0
