-- The first transactions that hold a rule's antecedent, {{ "and" if supports else "but not" }} its consequent.
SELECT {{ keys | join(", ") }}
FROM {{ patterns }}
WHERE times > 0 AND has_{{ range(left) | join(" = 1 AND has_") }} = 1
    AND {{ "NOT " if not supports }}(has_{{ range(left, width) | join(" = 1 AND has_") }} = 1)
ORDER BY {{ keys | join(" ASC, ") }} ASC
LIMIT {{ most }}
