{% set places = range(1, size + 1) %}
{% set wider_count %}
{% if counted %}CASE WHEN counted.support_count > 0 THEN counted.support_count ELSE {% endif -%}
least(tried.support_count{% for i in places %}, subset_{{ i }}.wider_count{% endfor %})
{%- if counted %} END{% endif %}
{% endset %}
-- One row per generator X of size {{ size }} and item y that is frequent with it. `wider` is Xy. The
-- search counted it if all of its subsets are generators. If not, it has the least count among them.
SELECT
    tried.itemset_id,
    tried.support_count,
    tried.added_item_id,
    tried.wider,
    tried.wider_hash,
    {{ wider_count }} AS wider_count,
    -- A generator with the same transactions as Xy.
    CASE {{ wider_count }}
        WHEN tried.support_count THEN tried.itemset_id
{% for i in places %}
        WHEN subset_{{ i }}.wider_count THEN subset_{{ i }}.generator
{% endfor %}
        ELSE tried.wider
    END AS generator
-- The items to try are those that were frequent with X's parent. A CTE this large would be stored.
FROM (
    SELECT
        {{ (["itemset_id", "support_count"] + series("item_id_", 1, size + 1)) | of("itemset") }},
        extension.added_item_id,
        xor(itemset.itemset_id, {{ item_hash("extension.added_item_id") }}) AS wider,
        xor(itemset.second_hash, {{ second_hash("extension.added_item_id") }}) AS wider_hash
{% if shorter %}
    FROM {{ shorter }} AS extension
    JOIN {{ keyed }} AS itemset ON itemset.parent = extension.itemset_id
{% else %}
    FROM (
        SELECT item_id_1 AS own_item_id, item_id_2 AS added_item_id FROM {{ counted }}
        UNION ALL
        SELECT item_id_2 AS own_item_id, item_id_1 AS added_item_id FROM {{ counted }}
    ) AS extension
    JOIN {{ keyed }} AS itemset ON itemset.item_id_1 = extension.own_item_id
{% endif %}
) AS tried
{% for i in places %}
JOIN {{ subsets }} AS subset_{{ i }}
    ON subset_{{ i }}.wider = xor(tried.wider, {{ item_hash("tried.item_id_%d" % i) }})
    AND subset_{{ i }}.wider_hash = xor(tried.wider_hash, {{ second_hash("tried.item_id_%d" % i) }})
{% endfor %}
{% if counted %}
LEFT JOIN {{ counted }} AS counted ON counted.itemset_id = tried.wider
{% endif %}
WHERE {{ "counted.support_count > 0" if counted else "false" }}
{% for i in places %}
    OR subset_{{ i }}.generator <> subset_{{ i }}.wider
{% endfor %}
