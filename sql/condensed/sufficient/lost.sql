{% from "search/positions.sql" import weight_of %}
{% macro counted(bits) -%}
CAST(sum(CAST(bit_count({{ bits }}) AS BIGINT){{ " * " ~ weight_of("explained.word") if lines.is_weighted }}) AS BIGINT)
{%- endmacro %}
-- One row per itemset of size {{ size }} and subset, from the empty one to itself: how many of the
-- subset's transactions hold the rest of a self-sufficient superset.
WITH own AS (
    SELECT itemset, part FROM {{ parts }} WHERE itemset_size = {{ size }}
),

subsets AS (
    SELECT itemset, part FROM own
    UNION ALL
    SELECT DISTINCT itemset, itemset AS part FROM own
),

supersets AS (
    SELECT part, xor(itemset, part) AS rest
    FROM {{ parts }}
    WHERE itemset IN (SELECT node FROM {{ sufficient }}) AND part IN (SELECT itemset FROM own)
),

explained AS (
    SELECT superset.part AS node, rest.word, bit_or(rest.bits) AS any_bits
    FROM {{ holders }} AS rest
    JOIN supersets AS superset ON superset.rest = rest.node
    GROUP BY superset.part, rest.word
)

SELECT subsets.itemset, subsets.part, {{ counted("explained.any_bits & holders.bits") }} AS lost
FROM {{ holders }} AS holders
JOIN subsets ON subsets.part = holders.node
JOIN explained ON explained.node = subsets.itemset AND explained.word = holders.word
GROUP BY subsets.itemset, subsets.part
UNION ALL
SELECT node AS itemset, xor(node, node) AS part, {{ counted("explained.any_bits") }} AS lost
FROM explained
GROUP BY node
