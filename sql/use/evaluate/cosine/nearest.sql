{% set tie_range = 2 ** 22 %}
-- One row for each of an item's {{ most }} most similar items. Their cosine is scaled to a whole number,
-- so that a sum does not depend on the order of its terms.
WITH {% include "search/neighbours/directed.sql" %},

scored AS (
    SELECT item_id, partner_id, floor({{ 2 ** 30 }}e0 * support_count / sqrt(CAST(item_count AS DOUBLE) * partner_count)) AS similarity
    FROM directed
    WHERE partner_id IN (SELECT item_id FROM {{ items }} WHERE may_offer = 1)
        AND item_id IN (SELECT item_id FROM {{ visible }})
),

-- With one sort key, an engine can keep each item's best in a heap. Ties go to the lower id.
keyed AS (
    SELECT scored.*, similarity * {{ tie_range }} - partner_id % {{ tie_range }} AS sort_key FROM scored
),

placed AS (
    SELECT item_id, partner_id, similarity, row_number() OVER (PARTITION BY item_id ORDER BY sort_key DESC) AS place FROM keyed
)

SELECT item_id, partner_id, similarity FROM placed WHERE place <= {{ most }}
