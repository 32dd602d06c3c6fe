{% from "search/positions.sql" import weighted, words_per_stratum %}
{% macro count_of(bits) -%}
CAST(sum({{ weighted("CAST(bit_count(%s) AS BIGINT)" % bits, "explained.word", lines) }}) AS BIGINT)
{%- endmacro %}
-- One row per itemset of size {{ size }}, subset from the empty one to itself, and band: how many of
-- the subset's transactions hold the rest of a self-sufficient superset.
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
    WHERE itemset IN (SELECT itemset_id FROM {{ sufficient }}) AND part IN (SELECT itemset FROM own)
),

explained AS (
    SELECT superset.part AS itemset_id, rest.word, max(rest.word) // {{ words_per_stratum }} AS stratum, bit_or(rest.bits) AS any_bits
    FROM {{ covers }} AS rest
    JOIN supersets AS superset ON superset.rest = rest.itemset_id
    GROUP BY superset.part, rest.word
)

SELECT subsets.itemset, subsets.part, explained.stratum, {{ count_of("explained.any_bits & cover.bits") }} AS lost
FROM {{ covers }} AS cover
JOIN subsets ON subsets.part = cover.itemset_id
JOIN explained ON explained.itemset_id = subsets.itemset AND explained.word = cover.word
GROUP BY subsets.itemset, subsets.part, explained.stratum
UNION ALL
SELECT itemset_id AS itemset, xor(itemset_id, itemset_id) AS part, stratum, {{ count_of("explained.any_bits") }} AS lost
FROM explained
GROUP BY itemset_id, stratum
