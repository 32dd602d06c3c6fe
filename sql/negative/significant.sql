-- The negative rules that pass at the level for pairs.
SELECT * FROM {{ rules }} WHERE fisher <= {{ level }}
