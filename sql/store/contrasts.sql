{% from "store/macros.sql" import with_segments %}
-- One row per rule and segment in which it differs from the other segments.
SELECT
{% for column, name in by.items() %}
    segments.{{ column }} AS {{ name }},
{% endfor %}
    own.left_items AS antecedent,
    own.right_items AS consequent,
{% for side in ["", "other_"] %}
    CAST(own.{{ side }}a AS BIGINT) AS {{ side }}support_count,
    CAST(own.{{ side }}r AS BIGINT) AS {{ side }}antecedent_count,
    own.{{ side }}a / own.{{ side }}r AS {{ side }}confidence,
    own.{{ side }}a * own.{{ side }}n / (own.{{ side }}r * own.{{ side }}k) AS {{ side }}lift,
{% endfor %}
    own.p_value
FROM {{ tables.contrasts }} AS own
{{ with_segments(by, segments, "own") }}
