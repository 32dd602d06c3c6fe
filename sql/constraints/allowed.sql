-- One row per item that may be in a result.
SELECT counted.*
FROM {{ line_counts }} AS counted
JOIN {{ roles }} AS role ON role.name = counted.name
WHERE role.in_exclude = 0{{ " AND role.in_antecedent + role.in_consequent > 0" if only_for_rules }}
