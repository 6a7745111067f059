remove-question = **Togliere { $name } dalle classifiche di questo server?**
remove-warning = Il suo punteggio qui viene cancellato per sempre. Mantiene serie e livello, e ricompare se gioca di nuovo qui.
button-remove = Togli
remove-done = { $name } non è più nelle classifiche di questo server.
