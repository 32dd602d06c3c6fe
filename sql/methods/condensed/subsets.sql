-- One row per frequent itemset that is at most one item away from a shorter generator.
{% if extensions %}
SELECT wider, wider_key, min(wider_count) AS wider_count, min(generator) AS generator
FROM {{ extensions }}
GROUP BY wider, wider_key
{% else %}
SELECT node AS wider, {{ second_key("rank_1") }} AS wider_key, support_count AS wider_count, node AS generator
FROM {{ level }}
{% endif %}
