{# The name or, where different things share it, the name and what tells them apart. The result may
   be another thing's own name, so templates do this twice. #}
{% macro distinguished(name, identity) -%}
CASE
            WHEN min({{ identity }}) OVER (PARTITION BY {{ name }}) = max({{ identity }}) OVER (PARTITION BY {{ name }})
                THEN {{ name }}
            ELSE {{ name }} || ' (' || {{ identity }} || ')'
        END
{%- endmacro %}
