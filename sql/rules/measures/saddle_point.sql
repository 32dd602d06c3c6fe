{# The logarithm of a two-by-two table's probability, in Loader's form, which stays accurate for large
   counts. It is `stirling` of each margin, less that of n, less the `surprise` of the cells. #}

{# ln x! - x ln x + x, by Stirling's series. The large terms that it leaves out would cancel. #}
{% macro stirling(x) -%}
CASE
            WHEN {{ x }} > 3 THEN 0.9189385332046728e0 + ln({{ x }}) / 2
                + (1 - (1 - (1 - 0.75e0 / ({{ x }} * {{ x }})) / (3.5e0 * {{ x }} * {{ x }})) / (30 * {{ x }} * {{ x }})) / (12 * {{ x }})
            WHEN {{ x }} = 3 THEN 1.4959226032237258e0
            WHEN {{ x }} = 2 THEN 1.3068528194400546e0
            ELSE {{ x }}
        END
{%- endmacro %}

{# x ln(x / e) + e - x, by its series where x is close to what is expected. #}
{% macro deviance(x, e) -%}
{% set v = "((%s - %s) / (%s + %s))" % (x, e, x, e) %}
CASE
            WHEN {{ x }} = 0 THEN {{ e }}
            WHEN abs({{ x }} - {{ e }}) * 1000 > {{ x }} THEN {{ x }} * ln({{ x }} / {{ e }}) + {{ e }} - {{ x }}
            ELSE ({{ x }} - {{ e }}) * {{ v }} + 2 * {{ x }} * {{ v }} * {{ v }} * {{ v }} * (1 + 0.6e0 * {{ v }} * {{ v }}) / 3
        END
{%- endmacro %}

{% macro surprise() -%}
({% for cell in varargs %}{{ stirling(cell) }} + {{ deviance(cell, "expected_" ~ "abcd"[loop.index0]) }}{{ " + " if not loop.last }}{% endfor %})
{%- endmacro %}
