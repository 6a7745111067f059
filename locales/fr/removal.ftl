remove-question = **Retirer { $name } des classements de ce serveur ?**
remove-warning = Sa cote ici sera effacée, et c’est irréversible. Ce membre garde sa série et son niveau, et réapparaîtra s’il rejoue ici.
button-remove = Retirer
remove-done = { $name } ne figure plus dans les classements de ce serveur.
