{# CTEs that end in `held`: one row per line of a sought item, and bit of its transaction. #}
members AS (
    SELECT unnest(ranks) AS name_rank FROM {{ sought }}
),

wanted AS (
    SELECT item, name_rank, name, segment FROM {{ items }} WHERE name_rank IN (SELECT name_rank FROM members)
),

held AS (
    SELECT wanted.item, wanted.name_rank, place.word, place.own_bit{{ ", line.amount" if "amount" in lines.columns }}
    FROM {{ lines }} AS line
    JOIN wanted ON {{ is_item_of("wanted", "line", lines) }}
    JOIN {{ positions }} AS place ON place.transaction_id = line.transaction_id
)
