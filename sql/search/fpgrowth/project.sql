{% import "search/masks.sql" as masks %}
-- One row per itemset of size {{ level.size }} and distinct path in its conditional pattern base:
-- its parent's paths that hold its last item, cut down to the items that may extend it.
WITH extensions AS (
    SELECT
        parent AS itemset_id,
{% for i in range(words) %}
        bit_or({{ masks.bit("mask_bit", i, words) }}) AS keep_{{ i }}{{ "," if not loop.last }}
{% endfor %}
    FROM {{ candidates }}
    GROUP BY parent
),

prefixes AS (
    SELECT
        itemset.itemset_id,
        itemset.parent,
{% for i in range(words) %}
        {{ masks.bit("itemset.mask_bit", i, words) }} AS bit_{{ i }},
        extensions.keep_{{ i }}{{ "," if not loop.last }}
{% endfor %}
    FROM {{ level }} AS itemset
    JOIN extensions ON extensions.itemset_id = itemset.itemset_id
)

SELECT
    prefix.itemset_id,
{% for i in range(words) %}
    path.mask_{{ i }} & prefix.keep_{{ i }} AS mask_{{ i }},
{% endfor %}
    CAST(sum(path.weight) AS BIGINT) AS weight
FROM {{ state }} AS path
JOIN prefixes AS prefix ON prefix.parent = path.itemset_id
WHERE {{ masks.meets("path", "prefix.bit", words) }}
    AND {{ masks.meets("path", "prefix.keep", words) }}
GROUP BY prefix.itemset_id{% for i in range(words) %}, path.mask_{{ i }} & prefix.keep_{{ i }}{% endfor %}
