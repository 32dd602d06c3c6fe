{# Whether a row of patterns.sql holds the rule's items from `first` up to `last`. #}
{% macro holds(first, last) -%}
({% for flag in series("has_", first, last) %}{{ flag }} = 1{{ " AND " if not loop.last }}{% endfor %})
{%- endmacro %}
