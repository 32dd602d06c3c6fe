{% from "search/strata/macros.sql" import band_of %}
{% set lost_parts = {"r": "test.antecedent", "k": "xor(test.itemset, test.antecedent)", "n": "test.given"} if lost else {} %}
{% macro less_lost(margin) %}{{ " - coalesce(lost_%s.lost, 0)" % margin if lost }}{% endmacro %}
{# A CTE `margins`: a row per test and band, with the counts of its sides and of what is given. #}
margins AS (
    SELECT
        {{ ["itemset", "antecedent", "size", "given", "support_count"] | of("test") }},
        bands.segment,
        bands.stratum,
{% if variances %}
        -- Each item in a basket takes a place that another cannot have.
        greatest(1 - (test.size - 1) / greatest(coalesce(variances.total_variance, 0), 1), 0) AS room,
{% else %}
        1e0 AS room,
{% endif %}
        left_side.support_count{{ less_lost("r") }} AS r,
        right_side.support_count{{ less_lost("k") }} AS k,
        CASE WHEN test.given = 0 THEN bands.transactions ELSE rest.support_count END{{ less_lost("n") }} AS n
    FROM {{ tests }} AS test
    JOIN {{ counts }} AS left_side ON left_side.itemset_id = test.antecedent
    JOIN {{ counts }} AS right_side
        ON right_side.itemset_id = xor(xor(test.itemset, test.antecedent), test.given) AND right_side.stratum = left_side.stratum
    JOIN {{ bands }} AS bands ON bands.stratum = left_side.stratum
    LEFT JOIN {{ counts }} AS rest ON rest.itemset_id = test.given AND rest.stratum = left_side.stratum
{% if variances %}
    LEFT JOIN {{ variances }} AS variances ON variances.stratum = left_side.stratum
{% endif %}
{% for margin, part in lost_parts.items() %}
    LEFT JOIN {{ lost }} AS lost_{{ margin }}
        ON lost_{{ margin }}.itemset = test.itemset AND lost_{{ margin }}.part = {{ part }} AND lost_{{ margin }}.stratum = left_side.stratum
{% endfor %}
    -- A basket that is smaller than the rule cannot hold it.
    WHERE bands.band >= {{ band_of("test.size") }}
)
