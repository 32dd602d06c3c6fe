{# The segment columns, under the user's names, to end a select list. #}
{% macro segment_columns(by) -%}
{% for column, name in by.items() %},
    segments.{{ column }} AS {{ name }}
{%- endfor %}
{%- endmacro %}

{% macro with_segments(by, segments, alias) -%}
{% if by %}JOIN {{ segments }} AS segments ON segments.segment = {{ alias }}.segment{% endif %}
{%- endmacro %}
