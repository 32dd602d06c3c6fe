{% set like = "spark" %}
{% set array_type_code = "array" %}

{% macro create_scratch(name, select) %}
CREATE TABLE {{ name }} AS
{{ select }}
{% endmacro %}

{% set create_staged = create_scratch %}

{# Replacing a Delta table keeps its grants, and dropping it would not. #}
{% set replaces_tables = true %}
