{# What the readers of text files share. #}

{# Every choice is made here, and strictly: DuckDB's sniffer and lenient modes lose rows. #}
{% macro strictly(is_gzip, skip) -%}
auto_detect = false, header = false, skip = {{ skip }}, comment = '', strict_mode = true,
        compression = '{{ "gzip" if is_gzip else "none" }}', hive_partitioning = false
{%- endmacro %}

{# Trimming is slow, and few values need it. Even the tests cost as much as reading the file, so
   those for characters that it lacks are left out. Whatever sorts before '!' starts with white
   space. Accents are composed, as a Mac may save the same letter in two ways. #}
{% macro trimmed(value, oddities=("tab", "nbsp", "accent"), is_spaced=true) -%}
{{ "nfc_normalize" if "accent" in oddities }}(CASE
{% if is_spaced or "tab" in oddities %}
        WHEN {{ value }} < '!' OR ends_with({{ value }}, ' ')
{% else %}
        WHEN contains({{ value }}, ' ')
{% endif %}
{% if "tab" in oddities %}
            OR ends_with({{ value }}, chr(9))
{% endif %}
{% if "nbsp" in oddities %}
            OR contains({{ value }}, chr(160))
{% endif %}
            THEN nullif(trim({{ value }}, ' ' || chr(9) || chr(160)), '')
        ELSE {{ value }}
    END)
{%- endmacro %}
