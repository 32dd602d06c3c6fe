-- One row if there is no transaction to mine, and otherwise none.
SELECT 'sqlmine: the source has no transactions, in ' || CAST(source_rows AS TEXT) || ' rows' AS problem, totals.*
FROM {{ totals }} AS totals
WHERE transactions = 0
