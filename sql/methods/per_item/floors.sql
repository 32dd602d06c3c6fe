-- One row per item with enough partners, and a damped count that its best {{ top }} all reach. Most pairs
-- meet only once, so this spares sorting them.
WITH {% include "methods/per_item/allowed.sql" %},

placed AS (
    SELECT item_id, damped_count, row_number() OVER (PARTITION BY item_id ORDER BY damped_count DESC) AS place
    FROM allowed
    WHERE support_count > 1
)

SELECT item_id AS own_id, min(damped_count) AS least_damped FROM placed WHERE place <= {{ top }} GROUP BY item_id HAVING count(*) = {{ top }}
