-- One row per known rule and item.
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
