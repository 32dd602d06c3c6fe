{% import "use/macros.sql" as use %}
-- One row per transaction in a rule's segment, with a flag for each of the rule's items.
WITH {{ use.known_items(run) }},

{{ use.coded(run, baskets) }}

SELECT
{% for name in names %}
    max(CASE WHEN coded.id > 0 AND CAST(known.item AS TEXT) = {{ name }} THEN 1 ELSE 0 END) AS has_{{ loop.index0 }},
{% endfor %}
    {{ baskets.key_columns | of("coded") }},
    coded.transaction_id AS own_id,
    max(coded.weight) AS transaction_weight
FROM coded
LEFT JOIN known ON known.id = coded.id
{% if segment %}
JOIN (
    SELECT {{ use.stored_segment(run, "stored") }}stored.status FROM {{ run.segments }} AS stored WHERE {{ use.is_in(run, "stored", segment) }}
) AS chosen ON true{{ use.in_same_segment(run, "chosen", "coded") }}
{% endif %}
GROUP BY coded.transaction_id, {{ baskets.key_columns | of("coded") }}
