{# CTEs that end in `held`: one row per line of a sought item, and bit of its transaction. #}
members AS (
    SELECT unnest(item_ids) AS item_id FROM {{ sought }}
),

wanted AS (
    SELECT item, item_id, name, segment FROM {{ items }} WHERE item_id IN (SELECT item_id FROM members)
),

held AS (
    SELECT wanted.item, wanted.item_id, place.word, place.own_bit{{ ", line.amount" if "amount" in lines.columns }}
    FROM {{ lines }} AS line
    JOIN wanted ON {{ is_item_of("wanted", "line", lines) }}
    JOIN {{ positions }} AS place ON place.transaction_id = line.transaction_id
)
