-- One row for each of the {{ top }} items that score best for a basket, and that it does not show.
WITH terms AS (
    SELECT visible.transaction_id, nearest.partner_id, nearest.similarity, 0 AS is_held
    FROM {{ visible }} AS visible
    JOIN {{ nearest }} AS nearest ON nearest.item_id = visible.item_id
    UNION ALL
    SELECT transaction_id, item_id AS partner_id, 0e0 AS similarity, 1 AS is_held FROM {{ visible }}
),

scored AS (
    SELECT transaction_id, partner_id, sum(similarity) AS score
    FROM terms
    GROUP BY transaction_id, partner_id
    HAVING max(is_held) = 0
),

placed AS (
    SELECT scored.*, row_number() OVER (PARTITION BY transaction_id ORDER BY score DESC, partner_id ASC) AS place FROM scored
)

SELECT placed.transaction_id, item.shown, placed.place, false AS is_fallback
FROM placed
JOIN {{ items }} AS item ON item.item_id = placed.partner_id
WHERE placed.place <= {{ top }}
