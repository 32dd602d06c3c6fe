{# No rule that is made from this one can have a leverage over its support, times the share of
   transactions without its antecedent. #}
{% macro may_reach(least_leverage, support_count, antecedent_count, transactions) -%}
CAST({{ support_count }} AS DOUBLE) * ({{ transactions }} - {{ antecedent_count }}) >= {{ least_leverage }} * {{ transactions }} * {{ transactions }}
{%- endmacro %}
