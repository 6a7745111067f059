remove-question = **Usunąć { $name } z tabel tego serwera?**
remove-warning = Ranking tej osoby na tym serwerze zostanie bezpowrotnie usunięty. Seria i poziom zostają, a po kolejnej grze tutaj osoba wróci do tabel.
button-remove = Usuń
remove-done = { $name } nie figuruje już w tabelach tego serwera.
