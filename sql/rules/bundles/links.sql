{% from "rules/measures/macros.sql" import cells, measure %}
{% set close_enough = 0.7 %}
-- One row per significant pair, in each direction. It is close if its strength is near the best that
-- each of its items has.
WITH {{ cells(pairs) }},

measured AS (
    SELECT item_id_1, item_id_2, {{ measure("excess_count") }} AS excess, sqrt(r * k) AS typical_count FROM cells
),

both_ways AS (
    SELECT item_id_1 AS item_id, item_id_2 AS partner_id, excess, excess / typical_count AS strength FROM measured
    UNION ALL
    SELECT item_id_2 AS item_id, item_id_1 AS partner_id, excess, excess / typical_count AS strength FROM measured
)

SELECT
    item_id,
    partner_id,
    excess,
    row_number() OVER (PARTITION BY item_id ORDER BY strength DESC, partner_id ASC) AS preference,
    CASE
        WHEN strength >= {{ close_enough }}e0 * greatest(max(strength) OVER (PARTITION BY item_id), max(strength) OVER (PARTITION BY partner_id))
        THEN 1 ELSE 0
    END AS is_close
FROM both_ways
