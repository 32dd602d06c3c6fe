{% set item = (by + ["shown"]) | join(", ") %}
-- One row per item of the new transactions that a rule could offer, as `_items` would have it.
WITH held AS (
    SELECT {{ item }}, max(weight) AS transaction_weight
    FROM {{ named }}
    WHERE is_allowed = 1 AND shown IS NOT NULL
    GROUP BY transaction_id, {{ item }}
)

SELECT {{ item }} AS item, sum(transaction_weight) AS support_count FROM held GROUP BY {{ item }}
