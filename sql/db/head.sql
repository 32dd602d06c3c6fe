-- The source's first rows. With none, it gives only the columns' names.
SELECT * FROM {{ relation }} LIMIT {{ rows }}
