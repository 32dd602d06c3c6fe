-- One row per bundle, with its strongest pair's excess, and the transactions that hold two of its items.
WITH named AS (
    SELECT member.root_id, item.item_id, item.name, item.segment
    FROM {{ members }} AS member
    JOIN {{ items }} AS item ON item.item_id = member.item_id
),

listed AS (
    SELECT root_id, max(named.segment) AS own_segment, min(item_id) AS first_id, list(name ORDER BY item_id ASC) AS items
    FROM named
    GROUP BY root_id
),

strongest AS (
    SELECT own.root_id, max(link.excess) AS best_excess
    FROM {{ links }} AS link
    JOIN {{ members }} AS own ON own.item_id = link.item_id
    JOIN {{ members }} AS partner ON partner.item_id = link.partner_id AND partner.root_id = own.root_id
    GROUP BY own.root_id
),

holders AS (
    SELECT named.root_id, max(line.weight) AS transaction_weight
    FROM {{ lines }} AS line
    JOIN named ON {{ is_item_of("named", "line", lines) }}
    WHERE line.transaction_id IS NOT NULL
    GROUP BY named.root_id, line.transaction_id
    HAVING min(named.item_id) < max(named.item_id)
),

counted AS (
    SELECT root_id, CAST(sum(transaction_weight) AS BIGINT) AS held FROM holders GROUP BY root_id
)

SELECT
    CAST(row_number() OVER (PARTITION BY listed.own_segment ORDER BY strongest.best_excess DESC, listed.first_id ASC) AS INTEGER) AS bundle,
    listed.items,
    counted.held AS support_count,
    strongest.best_excess AS excess_count,
    listed.own_segment AS segment
FROM listed
JOIN strongest ON strongest.root_id = listed.root_id
JOIN counted ON counted.root_id = listed.root_id
