-- One row per itemset that a rule splits, or that is a side of one{{ ", and per item" if singles }}.
WITH used AS (
    SELECT itemset AS itemset_id FROM {{ rules }}
    UNION ALL
    SELECT antecedent AS itemset_id FROM {{ rules }}
    UNION ALL
    SELECT xor(itemset, antecedent) AS itemset_id FROM {{ rules }}
{% if singles %}
    UNION ALL
    SELECT itemset_id FROM {{ singles }}
{% endif %}
)

SELECT DISTINCT itemset_id FROM used
