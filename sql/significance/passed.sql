-- One row per rule that passed on the held-out transactions, and is frequent among them all.
SELECT rule.*
FROM {{ rules }} AS rule
JOIN {{ passed }} AS passed ON passed.itemset = rule.itemset AND passed.antecedent = rule.antecedent
{% if segments %}
JOIN {{ segments }} AS segments ON segments.segment = rule.segment
{% endif %}
WHERE rule.support_count >= {{ "segments.min_count" if segments else min_count }}
