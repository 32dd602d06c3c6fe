-- One row per name that a rule holds in any segment, numbered as the search numbers items.
WITH members AS (
    SELECT unnest(item_ids) AS item_id FROM {{ itemsets }} WHERE {{ is_among("itemset_id", sides) }}
),

names AS (
    SELECT name, sum(line_count) AS line_total
    FROM {{ itemsets.items }}
    WHERE item_id IN (SELECT item_id FROM members)
    GROUP BY name
),

numbered AS (
    SELECT
        name,
        CAST(row_number() OVER (ORDER BY line_total DESC, name ASC) - 1 AS INTEGER) AS item,
        CAST(row_number() OVER (ORDER BY name ASC) + {{ itemsets.salt }} AS INTEGER) AS item_id
    FROM names
)

SELECT
    numbered.*,
    item_id AS item_id_1,
    {{ item_hash("item_id") }} AS itemset_id,
    CAST(0 AS INTEGER) AS segment,
    CAST(0 AS BIGINT) AS support_count,
    CAST(0 AS BIGINT) AS transactions
FROM numbered
