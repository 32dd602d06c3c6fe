-- The rules whose adjusted support meets the threshold, with the factor that adjusts it.
SELECT rule.*, 1 {{ sign }} thresholds.context_delta AS context_factor
FROM {{ rules }} AS rule
JOIN {{ thresholds }} AS thresholds ON thresholds.segment = rule.segment
WHERE rule.support_count * (1 {{ sign }} thresholds.context_delta) >= thresholds.least_adjusted
