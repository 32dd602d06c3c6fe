{% from "use/explain/macros.sql" import holds %}
-- The first transactions that hold a rule's antecedent, {{ "and" if supports else "but not" }} its consequent.
SELECT {{ keys | join(", ") }}
FROM {{ patterns }}
WHERE transaction_weight > 0 AND {{ holds(0, left) }} AND {{ "NOT " if not supports }}{{ holds(left, width) }}
ORDER BY {{ keys | ascending }}
LIMIT {{ most }}
