{% from "search/strata/macros.sql" import in_strata %}
-- One row per sought itemset of {{ depth }} items and band in which any transaction holds it.
WITH {{ in_strata(covers, lines) }}

SELECT * FROM in_strata
