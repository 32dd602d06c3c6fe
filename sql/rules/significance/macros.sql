{# Fisher's test is the binomial one where the draws come from so many that replacing them changes nothing. #}
{% set population = 10 ** 15 %}

{# A count over Kish's design effect: the number of independent transactions that it is worth. #}
{% macro effective(count, repeats) -%}
{{ "(%s) * %s.total / %s.squares" % (count, repeats, repeats) if repeats else "CAST(%s AS DOUBLE)" % count }}
{%- endmacro %}

{# The four counts of a test that has this many successes in its trials, each with this chance. #}
{% macro binomial(successes, trials, chance) -%}
CAST({{ successes }} AS BIGINT) AS support_count,
    CAST({{ trials }} AS BIGINT) AS antecedent_count,
    CAST(least(greatest(ceil(({{ chance }}) * {{ population }}), {{ successes }}), {{ population }}e0) AS BIGINT) AS consequent_count,
    CAST({{ population }} AS BIGINT) AS transactions
{%- endmacro %}
