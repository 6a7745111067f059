### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

picture-mistake = { $said } foi o erro: { $better } teria vencido
picture-hopeless =
    { $first ->
        [yes] O primeiro jogador nunca teve chance
       *[no] O segundo jogador nunca teve chance
    }
picture-open =
    { $first ->
        [yes] O primeiro jogador vencia quando o jogo parou
       *[no] O segundo jogador vencia quando o jogo parou
    }
picture-forfeit =
    { $first ->
        [yes] O primeiro jogador vencia, mas não continuou
       *[no] O segundo jogador vencia, mas não continuou
    }
picture-best-play =
    { $first ->
        [yes] Com jogo perfeito, o primeiro jogador vence
       *[no] Com jogo perfeito, o segundo jogador vence
    }
picture-said = disse { $total }
picture-wins = { $total } vence
legend-key = número-chave
legend-more-keys = mais números-chave
legend-loses = perde
legend-first = primeiro
legend-second = segundo
legend-left-out = omitido
legend-label = { $label } é { $total }
picture-alt-text = { $headline }. { $rules } Uma reta numérica marca os números-chave, com as jogadas do primeiro jogador acima e as do segundo abaixo.
