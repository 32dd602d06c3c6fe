-- One row per rule that Holm's procedure accepts. From the strongest on, each must pass at the error
-- rate over the number of rules left, and the first failure ends it.
WITH weakest AS (
    SELECT itemset, antecedent, max(fisher) AS fisher FROM {{ tests }} GROUP BY itemset, antecedent
),

judged AS (
    SELECT
        weakest.*,
        CASE
            WHEN fisher + ln(CAST(rank() OVER (ORDER BY fisher DESC) + count(*) OVER (PARTITION BY fisher) - 1 AS DOUBLE)) > {{ log_rate }}
            THEN 1 ELSE 0
        END AS fails
    FROM weakest
),

stopped AS (
    SELECT judged.*, max(fails) OVER (ORDER BY fisher ASC NULLS FIRST) AS has_failed FROM judged
)

SELECT itemset, antecedent FROM stopped WHERE has_failed = 0
