-- One row per item with a close partner, and the least id that it is known to be connected with.
{% if not earlier %}
SELECT item_id, least(item_id, min(partner_id)) AS root_id, 1 AS has_moved FROM {{ links }} WHERE is_close = 1 GROUP BY item_id
{% else %}
WITH reached AS (
    SELECT link.item_id, min(partner.root_id) AS lowest
    FROM {{ links }} AS link
    JOIN {{ earlier }} AS partner ON partner.item_id = link.partner_id
    WHERE link.is_close = 1
    GROUP BY link.item_id
)

-- Going on to the root's own root shortens a long chain.
SELECT own.item_id, root.root_id, CASE WHEN root.root_id < own.root_id THEN 1 ELSE 0 END AS has_moved
FROM {{ earlier }} AS own
JOIN reached ON reached.item_id = own.item_id
JOIN {{ earlier }} AS root ON root.item_id = least(own.root_id, reached.lowest)
{% endif %}
