{# A CTE `directed`: a row per item and `partner_id`, with their counts together and alone. #}
both_ways AS (
    SELECT item_id_1 AS item_id, item_id_2 AS partner_id, support_count, damped_count FROM {{ pairs }}
    UNION ALL
    SELECT item_id_2 AS item_id, item_id_1 AS partner_id, support_count, damped_count FROM {{ pairs }}
),

directed AS (
    SELECT
        {{ ["item_id", "partner_id", "support_count", "damped_count"] | of("pair") }},
        own.support_count AS item_count,
        own.damped_count AS damped_item_count,
        partner.support_count AS partner_count
    FROM both_ways AS pair
    JOIN {{ singles }} AS own ON own.item_id = pair.item_id
    JOIN {{ singles }} AS partner ON partner.item_id = pair.partner_id
)
