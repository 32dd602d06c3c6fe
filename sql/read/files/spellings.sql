{# Other spellings of numbers and dates, rewritten as SQL spells them. A misfit gives NULL. #}
{% from "read/files/lists/macros.sql" import as_list %}

{% macro respelled(value, reading) -%}
{% if reading == "as_is" %}{{ value }}
{%- elif reading == "point" %}{{ number(value, ".", ",") }}
{%- elif reading == "comma" %}{{ number(value, ",", ".") }}
{%- else %}{{ moment(value, reading) }}
{%- endif %}
{%- endmacro %}

{% macro converted(value, conversion) -%}
{% set text = respelled(value, conversion.reading) %}
{% if conversion.type == "LIST" %}{{ as_list(value, conversion.separator) }}
{%- elif conversion.type == "VARCHAR" and conversion.reading == "as_is" %}{{ value }}
{#- A word for a missing number stays as it is. #}
{%- elif conversion.type == "VARCHAR" %}coalesce({{ text }}, {{ value }})
{#- In UTC, the result does not depend on the machine's time zone. #}
{%- elif conversion.type == "TIMESTAMPTZ" %}timezone('UTC', {{ cast(text, "TIMESTAMPTZ") }})
{%- elif conversion.type == "TIME_OF_ONE_DAY" %}DATE '1970-01-01' + CAST({{ text }} AS TIME)
{%- else %}{{ cast(text, conversion.type) }}
{%- endif %}
{%- endmacro %}

{# DuckDB reads a zone only right after the seconds. #}
{% macro cast(text, type) -%}
TRY_CAST({% if type == "TIMESTAMPTZ" -%}
regexp_replace(regexp_replace({{ text }}, ' ([-+Z])', '\1'), '([ T]\d\d?:\d\d)([-+Z])', '\1:00\2')
{%- else %}{{ text }}{% endif %} AS {{ type }})
{%- endmacro %}

{# Thousands may also be parted by spaces or apostrophes. Accounts put a loss in brackets. #}
{% macro number(value, decimal, thousands) -%}
{% set gap = "[" ~ thousands ~ " ''\\x{2019}\\x{a0}\\x{202f}]" %}
{% set whole = "(\\d+|[1-9]\\d{0,2}(" ~ gap ~ "\\d{3})+|[1-9]\\d?(,\\d\\d)+,\\d{3})" %}
{% set digits = "(" ~ whole ~ "([" ~ decimal ~ "]\\d*)?|[" ~ decimal ~ "]\\d+)([eE][-+]?\\d+)?" %}
{% set money = "(?:[ \\x{a0}]?\\p{Sc}[ \\x{a0}]?)?" %}
list_transform([regexp_replace(replace({{ value }}, chr(8722), '-'), '^\((.*)\)$', '-\1')], lambda signed:
    CASE WHEN regexp_full_match(signed, '{{ money }}[-+]?{{ money }}{{ digits }}{{ money }}')
        {%- if decimal == "," %} AND NOT regexp_matches(signed, ',.*,'){% endif %} THEN
        replace(regexp_replace(signed, '{{ gap }}|\p{Sc}', '', 'g'), ',', '.')
    END
)[1]
{%- endmacro %}

{# A day, a time of day, or both. Groups: the day, the clock, AM or PM, and the zone. #}
{% macro moment(value, order) -%}
list_transform([regexp_extract(
    regexp_replace(upper({{ value }}), '[\x{a0}\x{202f}]', ' ', 'g'),
    '^(?:(?:MON|TUE|WED|THU|FRI|SAT|SUN)[A-Z]*[.,]* )?(.*?)(?:(?:^|[ T,:]+|,? AT )(\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(?:([AP])\.?M\.?)? ?(Z|UTC|GMT|[-+]\d\d(?::?\d\d)?)?)?$',
    ['date', 'clock', 'half', 'zone']
)], lambda part: CASE
    WHEN part.clock = '' THEN {{ day("part.date", order) }}
    WHEN part.date = '' THEN CASE WHEN part.zone = '' THEN {{ clock("part") }} END
    ELSE {{ day("part.date", order) }} || ' ' || {{ clock("part") }}
        || regexp_replace(part.zone, 'UTC|GMT', 'Z')
END)[1]
{%- endmacro %}

{% macro clock(part) -%}
CAST(CASE
    WHEN {{ part }}.half = '' THEN TRY_CAST(replace({{ part }}.clock, ',', '.') AS TIME)
    ELSE CAST(try_strptime(
        replace({{ part }}.clock, ',', '.') || {{ part }}.half || 'M',
        ['%I:%M%p', '%I:%M:%S%p', '%I:%M:%S.%f%p']
    ) AS TIME)
END AS TEXT)
{%- endmacro %}

{# A month's name or a leading year of four digits settles the order. A short year may lead
   only before dashes, or 31/03/26 could never be read. #}
{% macro day(text, order) -%}
{% set named = ["%d %b ", "%d %B ", "%b %d ", "%B %d "] %}
{% set numbered = {"day_first": ["%d %m "], "month_first": ["%m %d "], "year_first": []}[order] %}
list_transform([trim(regexp_replace(
    replace(regexp_replace({{ text }}, '(\d)(ST|ND|RD|TH)\b', '\1'), 'SEPT ', 'SEP '), '[-/., ]+', ' ', 'g'
))], lambda words: CAST(CAST(CASE
    WHEN regexp_matches(words, '^\d{4} ') THEN try_strptime(words, ['%Y %m %d', '%Y %b %d', '%Y %B %d'])
    WHEN regexp_matches(words, ' \d{4}$') THEN try_strptime(words, ['{{ (numbered + named) | join("%Y', '") }}%Y'])
{% if order == "year_first" %}
    WHEN regexp_full_match({{ text }}, '\d\d-\d\d-\d\d') THEN try_strptime(words, '%y %m %d')
{% endif %}
    WHEN regexp_matches(words, ' \d\d$') THEN try_strptime(words, ['{{ (numbered + named) | join("%y', '") }}%y'])
END AS DATE) AS TEXT))[1]
{%- endmacro %}

{# The column's values, each once, with what each reading makes of it. #}
{% macro read_each_way(rows, column, readings, missing) -%}
SELECT
        value,
{% for reading in readings %}
        {{ respelled("value", reading) }} AS {{ reading }}{{ "," if not loop.last }}
{% endfor %}
    FROM (SELECT DISTINCT {{ column }} AS value FROM {{ rows }})
    WHERE lower(value) NOT IN ('{{ missing | join("', '") }}')
{%- endmacro %}
