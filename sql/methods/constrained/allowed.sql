-- One row per item that may be in a result.
SELECT counted.*
FROM {{ line_counts }} AS counted
JOIN {{ constraints }} AS named ON named.name = counted.name
WHERE named.in_exclude = 0{{ " AND named.in_antecedent + named.in_consequent > 0" if is_for_rules }}
