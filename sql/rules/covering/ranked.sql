-- The same rules, with the step at which each was picked, if it was.
SELECT rule.*, CASE WHEN picked.step > 0 THEN picked.step END AS covering_step
FROM {{ rules }} AS rule
LEFT JOIN {{ picked }} AS picked ON picked.itemset = rule.itemset AND picked.antecedent = rule.antecedent
