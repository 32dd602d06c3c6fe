-- One row per frequent itemset that is at most one item away from a shorter generator.
{% if extensions %}
SELECT wider, wider_hash, min(wider_count) AS wider_count, min(generator) AS generator
FROM {{ extensions }}
GROUP BY wider, wider_hash
{% else %}
SELECT itemset_id AS wider, {{ second_hash("item_id_1") }} AS wider_hash, support_count AS wider_count, itemset_id AS generator
FROM {{ level }}
{% endif %}
