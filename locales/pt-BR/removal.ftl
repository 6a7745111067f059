remove-question = **Tirar { $name } dos rankings deste servidor?**
remove-warning = O rating da pessoa aqui é apagado, e não dá para desfazer. Ela mantém a sequência e o nível, e volta a aparecer se jogar aqui de novo.
button-remove = Remover
remove-done = { $name } não está mais nos rankings deste servidor.
