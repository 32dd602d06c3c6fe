-- One row: for each option, how many lines hold one of its items.
SELECT
{% for role in names %}
    coalesce(sum(line_total * in_{{ role }}), 0) AS in_{{ role }}_lines{{ "," if not loop.last }}
{% endfor %}
FROM {{ roles }}
