remove-question = **¿Quitar a { $name } de las clasificaciones de este servidor?**
remove-warning = Su puntuación aquí se borra y no se puede recuperar. Conserva su racha y su nivel, y volverá a aparecer si juega aquí de nuevo.
button-remove = Quitar
remove-done = { $name } ya no está en las clasificaciones de este servidor.
