-- One row per customer who counts more than once, and per segment's pool of the others.
SELECT DISTINCT stratum, segment, is_pooled FROM {{ customers }}
