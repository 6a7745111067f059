remove-question = **{ $name } aus den Ranglisten dieses Servers entfernen?**
remove-warning = Die Wertung auf diesem Server wird unwiderruflich gelöscht. Serie und Level bleiben. Wer hier wieder spielt, wird wieder aufgeführt.
button-remove = Entfernen
remove-done = { $name } steht nicht mehr in den Ranglisten dieses Servers.
