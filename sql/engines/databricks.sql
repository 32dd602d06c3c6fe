{% set like = "spark" %}
{% set array_type_code = "array" %}

{% macro create_scratch(name, select) %}
CREATE TABLE {{ name }} AS
{{ select }}
{% endmacro %}

{% set create_staged = create_scratch %}

{# Replacing a Delta table keeps its grants, and dropping it would not. #}
{% macro withdraw(name, staged, mark) %}
CREATE OR REPLACE TABLE {{ name }} COMMENT {{ mark }} AS SELECT * FROM {{ staged }} LIMIT 0
{% endmacro %}

{% macro install(name, staged, mark) %}
CREATE OR REPLACE TABLE {{ name }} COMMENT {{ mark }} AS SELECT * FROM {{ staged }}
{% endmacro %}
