-- One row: the baskets that were tested, and those whose hidden item was offered.
WITH judged AS (
    SELECT
        max(line.weight) AS transaction_weight,
        max(CASE WHEN offered.place > 0 THEN 1 ELSE 0 END) AS is_hit,
        max(CASE WHEN offered.place > 0 AND NOT offered.is_fallback THEN 1 ELSE 0 END) AS is_rules_hit
    FROM {{ marked }} AS line
    LEFT JOIN {{ offered }} AS offered ON offered.transaction_id = line.transaction_id AND offered.shown = line.shown
    WHERE line.is_hidden = 1
    GROUP BY line.transaction_id
)

SELECT
    coalesce(sum(transaction_weight), 0) AS tested,
    coalesce(sum(transaction_weight * is_hit), 0) AS hits,
    coalesce(sum(transaction_weight * is_rules_hit), 0) AS rules_hits
FROM judged
