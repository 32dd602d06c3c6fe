-- The same rules, each with its smoothed confidence.
SELECT rule.*, candidate.smoothed
FROM {{ rules }} AS rule
JOIN {{ candidates }} AS candidate ON candidate.itemset = rule.itemset AND candidate.antecedent = rule.antecedent
