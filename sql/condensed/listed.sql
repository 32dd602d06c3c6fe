-- One row per itemset to list.
SELECT DISTINCT node
FROM {{ itemsets }}
{% if only_generators %}
-- An item that is in every transaction has the count of the empty set.
WHERE support_count < {{ "transactions" if segments else transactions }}
{% endif %}
