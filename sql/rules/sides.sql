-- One row per itemset that a rule splits, or that is a side of one.
WITH used AS (
    SELECT itemset AS node FROM {{ rules }}
    UNION ALL
    SELECT antecedent AS node FROM {{ rules }}
    UNION ALL
    SELECT xor(itemset, antecedent) AS node FROM {{ rules }}
)

SELECT DISTINCT node FROM used
