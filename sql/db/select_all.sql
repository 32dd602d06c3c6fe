SELECT * FROM {{ table }} AS whole
