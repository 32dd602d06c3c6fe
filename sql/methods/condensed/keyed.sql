-- One row per generator of a level, with its second key.
WITH members AS (
    SELECT node, unnest({{ ranks(level) }}) AS name_rank FROM {{ level }}
)

SELECT level.*, own.second_key
FROM {{ level }} AS level
JOIN (SELECT node, bit_xor({{ second_key("name_rank") }}) AS second_key FROM members GROUP BY node) AS own
    ON own.node = level.node
