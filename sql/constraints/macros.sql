{# Whether the text is one of the exact names, or fits one of the patterns with a wildcard. #}
{% macro fits(text, patterns) -%}
({{ "%s IN (%s)" % (text, patterns.names | join(", ")) if patterns.names else "false" }}
{%- for regex in patterns.regexes %} OR regexp_matches({{ text }}, {{ regex }}){% endfor %})
{%- endmacro %}
