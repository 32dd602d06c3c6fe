-- One row: for each option, how many lines hold one of its items.
SELECT
{% for option in options %}
    coalesce(sum(line_total * in_{{ option }}), 0) AS in_{{ option }}_lines{{ "," if not loop.last }}
{% endfor %}
FROM {{ constraints }}
