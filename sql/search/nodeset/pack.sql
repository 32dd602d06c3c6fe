{% import "search/masks.sql" as masks %}
-- The prefix tree: one row per node, with its item's hash, the path above it and its count.
WITH merged AS (
{% filter indent(4, first=True) %}
{% include "search/fpgrowth/pack.sql" %}
{% endfilter %}

){% if classes is defined %}

-- A class's paths hold only the items that are frequent with its first item, so each is a node.
SELECT * FROM merged
{% else %},

steps AS (
    SELECT
        {{ masks.bits("mask_bit", words) }}
{% for i in range(words) %}
        {{ masks.below("mask_bit", i) }} AS above_{{ i }},
{% endfor %}
        itemset_id,
        parent
    FROM {{ items }}
),

-- A transaction passes through a node for each of its items.
visits AS (
    SELECT
        step.itemset_id,
{% for i in range(words) %}
        path.mask_{{ i }} & step.above_{{ i }} AS mask_{{ i }},
{% endfor %}
        path.weight
    FROM merged AS path
    JOIN steps AS step ON step.parent = path.itemset_id
    WHERE {{ masks.meets("path", "step.bit", words) }}
)

SELECT itemset_id, {{ masks.columns(words) }}, CAST(sum(visits.weight) AS BIGINT) AS weight
FROM visits
GROUP BY itemset_id, {{ masks.columns(words) }}
{% endif %}
