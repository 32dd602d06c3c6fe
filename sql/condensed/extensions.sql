{% from "search/lattice.sql" import key, second_key %}
{% set places = range(1, level.size + 1) %}
{% set least_count %}least(seed.support_count{% for i in places %}, subset_{{ i }}.wider_count{% endfor %}){% endset %}
{% set wider_count = "CASE WHEN counted.support_count > 0 THEN counted.support_count ELSE %s END" % least_count if counted else least_count %}
-- One row per generator X of size {{ level.size }} and item y that is frequent with it. The search
-- counted Xy if all of its subsets are generators. If not, it has the least count among them.
SELECT
    seed.node,
    seed.support_count,
    seed.added_rank,
    seed.wider,
    seed.wider_key,
    {{ wider_count }} AS wider_count,
    -- A generator with the same transactions as Xy.
    CASE {{ wider_count }}
        WHEN seed.support_count THEN seed.node
{% for i in places %}
        WHEN subset_{{ i }}.wider_count THEN subset_{{ i }}.generator
{% endfor %}
        ELSE seed.wider
    END AS generator
FROM (
    SELECT
        itemset.node,
        itemset.support_count,
{% for i in places %}
        itemset.rank_{{ i }},
{% endfor %}
        extension.added_rank,
        xor(itemset.node, {{ key("extension.added_rank", salt) }}) AS wider,
        xor(itemset.own_key, {{ second_key("extension.added_rank", salt) }}) AS wider_key
{% if shorter %}
    FROM {{ shorter }} AS extension
{% else %}
    FROM (
        SELECT {{ key("rank_1", salt) }} AS node, rank_2 AS added_rank FROM {{ counted }}
        UNION ALL
        SELECT {{ key("rank_2", salt) }} AS node, rank_1 AS added_rank FROM {{ counted }}
    ) AS extension
{% endif %}
    JOIN (
        SELECT level.*, {{ "xor(" * (level.size - 1) }}{% for i in places %}{{ second_key("rank_%d" % i, salt) }}{{ ")" if i > 1 }}{{ ", " if not loop.last }}{% endfor %} AS own_key
        FROM {{ level }} AS level
    ) AS itemset ON itemset.{{ "parent" if shorter else "node" }} = extension.node
) AS seed
{% for i in places %}
JOIN {{ subsets }} AS subset_{{ i }}
    ON subset_{{ i }}.wider = xor(seed.wider, {{ key("seed.rank_%d" % i, salt) }})
    AND subset_{{ i }}.wider_key = xor(seed.wider_key, {{ second_key("seed.rank_%d" % i, salt) }})
{% endfor %}
{% if counted %}
LEFT JOIN {{ counted }} AS counted ON counted.node = seed.wider
{% endif %}
WHERE {{ "counted.support_count > 0" if counted else "false" }}
{% for i in places %}
    OR subset_{{ i }}.generator <> subset_{{ i }}.wider
{% endfor %}
