### The number line. It is plain text, 306 pixels wide, and cannot name the players.

## Headlines

picture-mistake = { $said } was the mistake: { $better } would have won
picture-hopeless =
    { $first ->
        [yes] The first player never had a chance
       *[no] The second player never had a chance
    }
picture-open =
    { $first ->
        [yes] The first player was winning when play stopped
       *[no] The second player was winning when play stopped
    }
picture-forfeit =
    { $first ->
        [yes] The first player was winning, but did not play on
       *[no] The second player was winning, but did not play on
    }
picture-best-play =
    { $first ->
        [yes] With best play, the first player wins
       *[no] With best play, the second player wins
    }

## Badges on arrows

picture-said = said { $total }
picture-wins = { $total } wins

## The legend

legend-key = key number
legend-more-keys = more key numbers
legend-loses = loses
# The player who moved first, and the other.
legend-first = first
legend-second = second
legend-left-out = left out
# What a shortened or lettered number stands for.
legend-label = { $label } is { $total }

# For those who cannot see the picture.
picture-alt-text = { $headline }. { $rules } A number line marks the key numbers, with the first player's moves above it and the second player's below.
