{% set flags = series("has_", width) | join(", ") %}
-- One row per combination of a rule's items that some transactions hold, and hold no more of.
SELECT {{ flags }}, sum(transaction_weight) AS transactions FROM {{ patterns }} GROUP BY {{ flags }}
