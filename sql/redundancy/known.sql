{% from "encode/macros.sql" import matchable %}
{% set owner = "rule_number, segment" %}
-- One row per known rule, in each segment that it applies to, whose items all may be frequent.
WITH members AS (
{% for side in ["left", "right"] %}
    SELECT
        rule_number,
    {% for column in by %}
        {{ column }},
    {% endfor %}
        {{ loop.index0 }} AS is_right,
        array_length(left_items) + array_length(right_items) AS rule_size,
        unlist({{ side }}_items) AS name
    FROM {{ known }}
    {{ "UNION ALL" if loop.first }}
{% endfor %}
),

keyed AS (
    SELECT members.rule_number, members.is_right, members.rule_size, item.parent AS segment, item.node
    FROM members
    JOIN {{ items }} AS item ON {{ matchable("item.name") }} = {{ matchable("members.name") }}
{% if by %}
    JOIN {{ segments }} AS segments ON segments.segment = item.parent
    {% for column in by %}
        AND CAST(segments.{{ column }} AS TEXT) IS NOT DISTINCT FROM CAST(members.{{ column }} AS TEXT)
    {% endfor %}
{% endif %}
)

SELECT DISTINCT
    bit_xor(CASE WHEN is_right = 0 THEN node ELSE xor(node, node) END) AS antecedent,
    bit_xor(CASE WHEN is_right = 1 THEN node ELSE xor(node, node) END) AS consequent,
    1 AS is_known
FROM keyed
GROUP BY {{ owner }}
HAVING count(*) = max(rule_size)
