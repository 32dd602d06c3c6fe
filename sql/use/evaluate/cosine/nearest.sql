-- One row for each of an item's {{ most }} most similar items. Their cosine is scaled to a whole number,
-- so that a sum does not depend on the order of its terms.
WITH {% include "search/neighbours/directed.sql" %},

scored AS (
    SELECT item_id, partner_id, floor(1e12 * support_count / sqrt(CAST(item_count AS DOUBLE) * partner_count)) AS similarity
    FROM directed
    WHERE partner_id IN (SELECT item_id FROM {{ items }} WHERE may_offer = 1)
),

placed AS (
    SELECT scored.*, row_number() OVER (PARTITION BY item_id ORDER BY similarity DESC, partner_id ASC) AS place FROM scored
)

SELECT item_id, partner_id, similarity FROM placed WHERE place <= {{ most }}
