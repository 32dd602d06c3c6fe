{# A path is a set of items, held as bits of mask_0, mask_1 and so on. An item's mask_bit is its bit. #}
{% macro columns(words) -%}
{{ series("mask_", words) | join(", ") }}
{%- endmacro %}

{# The bit of `mask_bit` in mask i, or 0 if it lies in another mask. #}
{% macro bit(mask_bit, i, words) -%}
{% if words == 1 -%}
CAST(1 AS BIGINT) << {{ mask_bit }}
{%- else -%}
CASE WHEN {{ mask_bit }} // {{ word_bits }} = {{ i }} THEN CAST(1 AS BIGINT) << ({{ mask_bit }} % {{ word_bits }}) ELSE 0 END
{%- endif %}
{%- endmacro %}

{# Whether the path has any of the bits in other.<prefix>_0, other.<prefix>_1 and so on. #}
{% macro meets(path, other, words) -%}
({% for i in range(words) %}({{ path }}.mask_{{ i }} & {{ other }}_{{ i }}) <> 0{{ " OR " if not loop.last }}{% endfor %})
{%- endmacro %}

{# The bits under `mask_bit` in mask i: the items that are more popular. #}
{% macro below(mask_bit, i) -%}
CASE
        WHEN {{ mask_bit }} // {{ word_bits }} = {{ i }} THEN (CAST(1 AS BIGINT) << ({{ mask_bit }} % {{ word_bits }})) - 1
        WHEN {{ mask_bit }} // {{ word_bits }} > {{ i }} THEN -1
        ELSE 0
    END
{%- endmacro %}

{# bit_0, bit_1 and so on, each followed by a comma. #}
{% macro bits(mask_bit, words) -%}
{% for i in range(words) %}{{ bit(mask_bit, i, words) }} AS bit_{{ i }},{{ " " if not loop.last }}{% endfor %}
{%- endmacro %}
