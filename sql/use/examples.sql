{% macro holds(flags) %}({% for flag in flags %}{{ flag }} = 1{{ " AND " if not loop.last }}{% endfor %}){% endmacro %}
-- The first transactions that hold a rule's antecedent, {{ "and" if supports else "but not" }} its consequent.
SELECT {{ keys | join(", ") }}
FROM {{ patterns }}
WHERE transaction_weight > 0 AND {{ holds(series("has_", left)) }} AND {{ "NOT " if not supports }}{{ holds(series("has_", left, width)) }}
ORDER BY {{ keys | ascending }}
LIMIT {{ most }}
