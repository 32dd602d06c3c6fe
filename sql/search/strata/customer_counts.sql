{% from "search/strata/macros.sql" import in_strata %}
-- One row per sought itemset of {{ depth }} items and segment: its customers, their transactions
-- with it, and the sum of each one's number of those, squared.
WITH {{ in_strata(covers, lines) }}

SELECT
    own.itemset_id,
    customer.segment,
    CAST(sum(CASE WHEN customer.is_pooled = 1 THEN own.support_count ELSE 1 END) AS BIGINT) AS customers,
    sum(CAST(own.support_count AS DOUBLE)) AS total,
    sum(CAST(own.support_count AS DOUBLE) * CASE WHEN customer.is_pooled = 1 THEN 1 ELSE own.support_count END) AS squares
FROM in_strata AS own
JOIN {{ strata }} AS customer ON customer.stratum = own.stratum
GROUP BY own.itemset_id, customer.segment
