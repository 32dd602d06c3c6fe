-- One row per rule and segment, with sums over its bands. The first two are for a test against
-- chance. `agreeing` over `crossing` is Mantel and Haenszel's odds ratio, and `spread` is Sato's
-- term for its variance.
WITH {% include "rules/expected/margins.sql" %},

counted AS (
    SELECT margins.itemset, margins.antecedent, margins.segment, margins.r, margins.k, margins.n,
        CAST(coalesce(whole.support_count, 0) AS DOUBLE) AS a
    FROM margins
    LEFT JOIN {{ counts }} AS whole ON whole.itemset_id = margins.itemset AND whole.stratum = margins.stratum
),

products AS (
    SELECT counted.*, a * (n - r - k + a) / n AS ad, (r - a) * (k - a) / n AS bc, r + k - 2 * a AS off_diagonal FROM counted
)

SELECT
    itemset,
    antecedent,
    segment,
    sum(CAST(r AS DOUBLE) * k / n) AS expected,
    sum(CAST(least(r, k) AS DOUBLE)) AS trials,
    sum(ad) AS agreeing,
    sum(bc) AS crossing,
    sum((ad * (off_diagonal + 1) + bc * (n - off_diagonal + 1)) / n) AS spread
FROM products
GROUP BY itemset, antecedent, segment
