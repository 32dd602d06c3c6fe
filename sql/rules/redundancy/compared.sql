-- One row per rule that is more confident than what is known{{ " and than its simpler forms" if prunes }}.
SELECT rule.*, best.simpler_confidence
FROM {{ rules }} AS rule
JOIN {{ best }} AS best ON best.antecedent = rule.antecedent AND best.consequent = xor(rule.itemset, rule.antecedent)
WHERE best.confidence > best.known_confidence{{ " AND best.confidence > best.simpler_confidence" if prunes }}
