{% set places = range(1, size + 1) %}
{% set wider_count %}
{% if counted %}CASE WHEN counted.support_count > 0 THEN counted.support_count ELSE {% endif -%}
least(tried.support_count{% for i in places %}, subset_{{ i }}.wider_count{% endfor %})
{%- if counted %} END{% endif %}
{% endset %}
-- One row per generator X of size {{ size }} and item y that is frequent with it. `wider` is Xy. The
-- search counted it if all of its subsets are generators. If not, it has the least count among them.
SELECT
    tried.node,
    tried.support_count,
    tried.added_rank,
    tried.wider,
    tried.wider_key,
    {{ wider_count }} AS wider_count,
    -- A generator with the same transactions as Xy.
    CASE {{ wider_count }}
        WHEN tried.support_count THEN tried.node
{% for i in places %}
        WHEN subset_{{ i }}.wider_count THEN subset_{{ i }}.generator
{% endfor %}
        ELSE tried.wider
    END AS generator
-- The items to try are those that were frequent with X's parent. A CTE this large would be stored.
FROM (
    SELECT
        {{ (["node", "support_count"] + series("rank_", 1, size + 1)) | of("itemset") }},
        extension.added_rank,
        xor(itemset.node, {{ key("extension.added_rank") }}) AS wider,
        xor(itemset.second_key, {{ second_key("extension.added_rank") }}) AS wider_key
{% if shorter %}
    FROM {{ shorter }} AS extension
    JOIN {{ keyed }} AS itemset ON itemset.parent = extension.node
{% else %}
    FROM (
        SELECT rank_1 AS own_rank, rank_2 AS added_rank FROM {{ counted }}
        UNION ALL
        SELECT rank_2 AS own_rank, rank_1 AS added_rank FROM {{ counted }}
    ) AS extension
    JOIN {{ keyed }} AS itemset ON itemset.rank_1 = extension.own_rank
{% endif %}
) AS tried
{% for i in places %}
JOIN {{ subsets }} AS subset_{{ i }}
    ON subset_{{ i }}.wider = xor(tried.wider, {{ key("tried.rank_%d" % i) }})
    AND subset_{{ i }}.wider_key = xor(tried.wider_key, {{ second_key("tried.rank_%d" % i) }})
{% endfor %}
{% if counted %}
LEFT JOIN {{ counted }} AS counted ON counted.node = tried.wider
{% endif %}
WHERE {{ "counted.support_count > 0" if counted else "false" }}
{% for i in places %}
    OR subset_{{ i }}.generator <> subset_{{ i }}.wider
{% endfor %}
