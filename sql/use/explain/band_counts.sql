{% import "use/macros.sql" as use %}
{% from "search/strata/macros.sql" import band_of, bands_per_segment, is_sized %}
{% from "use/explain/macros.sql" import holds %}
-- One row per band of sizes and side of a rule: 1 is the left, 2 the right, and 0 is any transaction.
WITH {{ use.known_items(run) }},

{{ use.coded(run, baskets) }},

items AS (
{% if prefix %}
    SELECT spelled.transaction_id, renamed.item
    FROM spelled
    JOIN {{ run.names }} AS renamed ON renamed.code = spelled.code
    WHERE {{ is_sized("renamed.item", prefix) }}
    GROUP BY spelled.transaction_id, renamed.item
{% else %}
    SELECT transaction_id, name FROM spelled WHERE name IS NOT NULL GROUP BY transaction_id, name
{% endif %}
),

sizes AS (
    SELECT transaction_id, count(*) AS size FROM items GROUP BY transaction_id
),

banded AS (
    SELECT pattern.*, {{ bands_per_segment - 1 if run.attributes else band_of("coalesce(sizes.size, 0)") }} AS stratum
    FROM {{ patterns }} AS pattern
    LEFT JOIN sizes ON sizes.transaction_id = pattern.own_id
)

{% for condition in ["true", holds(0, left), holds(left, width)] %}
SELECT {{ loop.index0 }} AS itemset_id, stratum, CAST(sum(transaction_weight) AS BIGINT) AS support_count
FROM banded
WHERE {{ condition }}
GROUP BY stratum
{{ "UNION ALL" if not loop.last }}
{% endfor %}
