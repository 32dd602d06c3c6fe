{% import "use/macros.sql" as use %}
{% from "encode/macros.sql" import matchable %}
-- One row per transaction in a rule's segment, with a flag for each of the rule's items.
WITH {{ use.known_items(run) }},

{{ use.coded(run, baskets) }}

SELECT
{% for name in names %}
    max(CASE WHEN coded.id > 0 AND {{ matchable("known.item") }} = {{ name }} THEN 1 ELSE 0 END) AS has_{{ loop.index0 }},
{% endfor %}
    coded.{{ baskets.key_columns | join(", coded.") }},
    {{ "max(coded.weight)" if "weight" in baskets.columns else 1 }} AS times
FROM coded
LEFT JOIN known ON known.id = coded.id
WHERE true{% for value in segment %} AND coded.by_{{ loop.index0 }} IS NOT DISTINCT FROM {{ value }}{% endfor %}

GROUP BY coded.{{ baskets.key_columns | join(", coded.") }}
