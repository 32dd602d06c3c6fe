{% from "rules/macros.sql" import may_reach %}
-- One row per confident rule with {{ size }} items on the right. X => Yz is never more confident
-- than X => Y or than XY => z, so it is made by chaining the two, and only where both were kept.
SELECT
    step.itemset,
    shorter.antecedent,
    step.last_item_id,
    shorter.antecedent_size,
    step.support_count,
    shorter.antecedent_count,
    step.max_item_count
{%- if floors %},
    step.transactions,
    step.least_leverage
{%- endif %}

FROM {{ shorter }} AS shorter
JOIN {{ single }} AS step ON step.antecedent = shorter.itemset AND step.last_item_id > shorter.last_item_id
WHERE shorter.antecedent_size <= {{ max_antecedent }}
    AND {{ confident("step.support_count", "shorter.antecedent_count", min_confidence) }}
{% if floors %}
    AND {{ may_reach("step.least_leverage", "step.support_count", "shorter.antecedent_count", "step.transactions") }}
{% endif %}
{% if limit %}
LIMIT {{ limit }}
{% endif %}
