{# A CTE `item_groups`: a row per item and group. #}
{% macro item_groups(items, groups) -%}
item_groups AS (
    SELECT item.item_id, known.group_id FROM {{ items }} AS item JOIN {{ groups }} AS known ON known.name = item.name
)
{%- endmacro %}
