-- The negative rules that pass at the critical value for pairs.
SELECT * FROM {{ rules }} WHERE fisher <= {{ critical }}
