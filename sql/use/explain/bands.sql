-- One row per band of sizes, with its N.
SELECT stratum, 0 AS segment, stratum AS band, support_count AS transactions FROM {{ counts }} WHERE itemset_id = 0
