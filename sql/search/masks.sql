{# A path is a set of items, held as bits of mask_0, mask_1 and so on. An item's slot is its bit. #}
{% macro columns(words) -%}
{% for i in range(words) %}mask_{{ i }}{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}

{# The bit of `slot` in mask i, or 0 if it lies in another mask. #}
{% macro bit(slot, i, words) -%}
{% if words == 1 -%}
CAST(1 AS BIGINT) << {{ slot }}
{%- else -%}
CASE WHEN {{ slot }} // {{ word_bits }} = {{ i }} THEN CAST(1 AS BIGINT) << ({{ slot }} % {{ word_bits }}) ELSE 0 END
{%- endif %}
{%- endmacro %}

{# Whether the path has any of the bits in other.<prefix>_0, other.<prefix>_1 and so on. #}
{% macro meets(path, other, words) -%}
({% for i in range(words) %}({{ path }}.mask_{{ i }} & {{ other }}_{{ i }}) <> 0{{ " OR " if not loop.last }}{% endfor %})
{%- endmacro %}

{# The bits under `slot` in mask i: the items that are more popular. #}
{% macro below(slot, i) -%}
CASE
        WHEN {{ slot }} // {{ word_bits }} = {{ i }} THEN (CAST(1 AS BIGINT) << ({{ slot }} % {{ word_bits }})) - 1
        WHEN {{ slot }} // {{ word_bits }} > {{ i }} THEN -1
        ELSE 0
    END
{%- endmacro %}

{# bit_0, bit_1 and so on, each followed by a comma. #}
{% macro bits(slot, words) -%}
{% for i in range(words) %}{{ bit(slot, i, words) }} AS bit_{{ i }},{{ " " if not loop.last }}{% endfor %}
{%- endmacro %}
