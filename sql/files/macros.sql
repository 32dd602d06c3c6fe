{# What the readers of text files share. #}

{# Every choice is made here, and strictly: DuckDB's sniffer and lenient modes lose rows. #}
{% macro strictly(is_gzip, skip) -%}
auto_detect = false, header = false, skip = {{ skip }}, comment = '', strict_mode = true,
        compression = '{{ "gzip" if is_gzip else "none" }}', hive_partitioning = false
{%- endmacro %}

{# Trimming is slow, and few values need it. Whatever sorts before '!' starts with white space.
   Accents are composed, as a Mac may save the same letter in two ways. #}
{% macro trimmed(value) -%}
CASE
        WHEN {{ value }} < '!' OR ends_with({{ value }}, ' ') OR ends_with({{ value }}, chr(9))
            OR strlen({{ value }}) <> length({{ value }})
            THEN nullif(nfc_normalize(trim({{ value }}, ' ' || chr(9) || chr(160))), '')
        ELSE {{ value }}
    END
{%- endmacro %}
