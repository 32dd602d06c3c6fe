-- The same hypotheses, with margins for which Fisher's test is the binomial one: r draws, without
-- replacement, from so many that it makes no difference.
SELECT
    antecedent_id,
    succedent_id,
    condition_id,
    support_count,
    antecedent_count,
    own.consequent_count AS own_consequent_count,
    own.transactions AS own_transactions,
    CAST({{ successes }} AS BIGINT) AS consequent_count,
    CAST({{ population }} AS BIGINT) AS transactions
FROM {{ tables }} AS own
