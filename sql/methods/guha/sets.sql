{% macro own(column) -%}
(SELECT place, shown, category FROM {{ categories }} WHERE column_number = {{ column.number }})
{%- endmacro %}
-- One row per set of categories that may be a literal, and category in it.
{% for column, size in shapes %}
SELECT
    {{ column.number }} AS column_number,
    {{ size }} AS set_size,
    {% if column.kind == "subset" %}
    CAST({% for i in range(size) %}CAST(pick_{{ i }}.place AS BIGINT) * {{ column.categories ** (size - 1 - i) }}{{ " + " if not loop.last }}{% endfor %} AS BIGINT) AS set_key,
    member.place AS turn,
    member.shown,
    member.category
FROM {{ own(column) }} AS pick_0
        {% for i in range(1, size) %}
JOIN {{ own(column) }} AS pick_{{ i }} ON pick_{{ i }}.place > pick_{{ i - 1 }}.place
        {% endfor %}
CROSS JOIN {{ own(column) }} AS member
WHERE {% for i in range(size) %}member.place = pick_{{ i }}.place{{ " OR " if not loop.last }}{% endfor %}

    {% else %}
        {% set turn = "(member.place - first_category.place + %d) %% %d" % (column.categories, column.categories) %}
    CAST(first_category.place AS BIGINT) AS set_key,
    CAST({{ turn }} AS INTEGER) AS turn,
    member.shown,
    member.category
FROM {{ own(column) }} AS first_category
CROSS JOIN {{ own(column) }} AS member
WHERE {{ turn }} < {{ size }} AND first_category.place BETWEEN {{ column.starts(size)[0] }} AND {{ column.starts(size)[-1] }}
    {% endif %}
{{ "UNION ALL" if not loop.last }}
{% endfor %}
