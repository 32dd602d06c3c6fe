-- One row per item of a bundle. A best seller is never close, as most of its sales are elsewhere. It
-- joins its best partner's bundle if it has, with every member, half the excess of the strongest pair.
WITH inner_links AS (
    SELECT own.root_id, own.item_id, max(link.excess) AS strongest
    FROM {{ links }} AS link
    JOIN {{ members }} AS own ON own.item_id = link.item_id
    JOIN {{ members }} AS partner ON partner.item_id = link.partner_id AND partner.root_id = own.root_id
    GROUP BY own.root_id, own.item_id
),

components AS (
    SELECT root_id, count(*) AS size, max(strongest) AS best_excess FROM inner_links GROUP BY root_id
),

outside AS (
    SELECT link.item_id, partner.root_id, count(*) AS partners, min(link.excess) AS weakest, min(link.preference) AS best_place
    FROM {{ links }} AS link
    JOIN {{ members }} AS partner ON partner.item_id = link.partner_id
    LEFT JOIN {{ members }} AS own ON own.item_id = link.item_id
    WHERE coalesce(own.root_id, 0) = 0
    GROUP BY link.item_id, partner.root_id
)

SELECT item_id, root_id FROM {{ members }}
UNION ALL
SELECT outside.item_id, outside.root_id
FROM outside
JOIN components ON components.root_id = outside.root_id
WHERE outside.best_place = 1 AND outside.partners = components.size AND 2 * outside.weakest >= components.best_excess
