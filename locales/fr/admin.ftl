### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

settings-title = **Paramètres de ce serveur**
settings-language = `language` : la langue des messages publics est { $name }.
settings-language-auto = `language:auto` Les messages publics suivent la langue du serveur, sinon celle des joueurs.
settings-solo =
    { $solo ->
        [private] `solo:private` Seul le membre qui les demande voit les parties contre l’ordinateur, les stats et les classements.
       *[public] `solo:public` Tout le monde voit les parties contre l’ordinateur, les stats et les classements.
    }
settings-coach =
    { $coach ->
        [off] `coach:off` Ni indices, ni retours en arrière, ni analyses, ni reprises, ni explications, sauf pour une énigme close.
       *[on] `coach:on` Indices, retours en arrière, analyses, reprises et explications sont disponibles ici.
    }
settings-zone = `timezone:{ $zone }` Les énigmes du jour changent à minuit dans ce fuseau, et `begins` accepte une heure.
settings-no-zone = `timezone` n’est pas défini, donc les énigmes du jour changent à minuit UTC.
settings-channels = Pour limiter ngame à certains salons ou rôles, ouvre Paramètres du serveur → Intégrations → ngame.
refused-unknown-zone = { $typed } n’est pas un fuseau horaire. Tape en anglais une grande ville proche et choisis une suggestion, comme `Europe/Paris`.
refused-stale-confirmation = Ce bouton a déjà servi ou a expiré. Relance la commande pour en avoir un autre.

season-question = **Lancer une nouvelle saison ?**
season-warning = Je publierai ici le top 10 final, puis toutes les cotes du serveur seront réinitialisées. C’est irréversible.
season-over = 🏁 La saison est finie
season-standings = Cotes finales, avec les duels gagnés et perdus :
season-empty = Personne n’avait de cote.
season-begins = Une nouvelle saison commence, avec tout le monde à 1500.

erase-question = **Effacer tout ce que ngame a enregistré à propos de ce serveur ?**
erase-warning = Les parties et tournois en cours finissent sans résultat. Parties, énigmes, cotes, titres, classements et paramètres disparaissent. Les membres gardent leurs stats, séries et niveaux. C’est irréversible.
erase-begun = C’est fait. Les parties en cours sont terminées, et tout le reste est en train d’être supprimé. Sur un très grand serveur, cela prend quelques minutes.
