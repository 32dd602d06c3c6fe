-- The rules whose adjusted support meets the threshold, with the factor that adjusts it.
SELECT rule.*, 1 {{ sign }} segments.shift AS context_factor
FROM {{ rules }} AS rule
JOIN {{ segments }} AS segments ON segments.segment = rule.segment
WHERE rule.support_count * (1 {{ sign }} segments.shift) >= segments.least_adjusted
