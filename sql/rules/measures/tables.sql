-- One row per distinct two-by-two table among the rules.
SELECT DISTINCT support_count, antecedent_count, consequent_count, transactions
FROM {{ rules }}
{% if only_positive %}
WHERE CAST(support_count AS DOUBLE) * transactions > CAST(antecedent_count AS DOUBLE) * consequent_count
{% endif %}
