-- One row per rule of the basis: a generator => the rest of its closure, or of a closed set directly
-- above that. One is directly above when each of the items that it adds leads to the whole of it.
WITH targets AS (
    SELECT generator AS antecedent, generator_size, support_count AS antecedent_count,
        itemset_id AS itemset, size, support_count, max_item_count
    FROM {{ closures }}
    WHERE size > generator_size
{% if steps %}
    UNION ALL
    SELECT own.generator AS antecedent, own.generator_size, own.support_count AS antecedent_count,
        above.itemset_id AS itemset, above.size, above.support_count, above.max_item_count
    FROM {{ steps }} AS step
    JOIN {{ closures }} AS own ON own.generator = step.itemset_id
    JOIN {{ closures }} AS above ON above.generator = step.generator
    GROUP BY own.generator, own.generator_size, own.support_count, own.size,
        above.itemset_id, above.size, above.support_count, above.max_item_count
    HAVING sum(step.items_added) = above.size - own.size
{% endif %}
)

SELECT itemset, antecedent, generator_size AS antecedent_size, support_count, antecedent_count, max_item_count
FROM targets
WHERE generator_size <= {{ max_antecedent }} AND targets.size - generator_size <= {{ max_consequent }}
