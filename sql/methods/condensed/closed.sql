-- One row per closed set.
SELECT DISTINCT node FROM {{ closures }}
