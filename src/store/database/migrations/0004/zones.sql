-- The name of the server's time zone, such as Europe/London. NULL if it has set none.
ALTER TABLE servers ADD COLUMN zone TEXT;
