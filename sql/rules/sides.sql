-- One row per itemset that a rule splits, or that is a side of one.
WITH used AS (
    SELECT itemset AS itemset_id FROM {{ rules }}
    UNION ALL
    SELECT antecedent AS itemset_id FROM {{ rules }}
    UNION ALL
    SELECT xor(itemset, antecedent) AS itemset_id FROM {{ rules }}
)

SELECT DISTINCT itemset_id FROM used
