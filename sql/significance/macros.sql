{# The logarithm of the level at which something of this size is tested. #}
{% macro level(size, levels) -%}
CASE {{ size }}{% for j, level in levels.items() %} WHEN {{ j }} THEN {{ level }}{% endfor %} END
{%- endmacro %}
