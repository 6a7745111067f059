### The ladder: levels against the computer.

kind-level = Level { $level }
level-passed = 🪜 **Level { $level } passed.**
level-won-ahead = 🪜 **You won level { $level }.** To move up, win level { $due }.
ladder-climbed = 🪜 **You have climbed the whole ladder.**
level-needs-clean-win = Only a win without help passes a level.

# A level's name, shown before it is played. It must give nothing away.
level-title =
    { $level ->
        [1] First Steps
        [2] A Longer Stride
        [3] Give and Take
        [4] The Long Road
        [5] Don't Say It
        [6] Hot Potato
        [7] A Head Start
        [8] Out of the Cellar
        [9] Deep Freeze
        [10] No Tiptoeing
        [11] A Tight Squeeze
        [12] Heavy Boots
        [13] Mixed Bag
        [14] Telephone Numbers
        [15] Giant Strides
        [16] Stepping Stones
        [17] The Wild Card
        [18] Rough Ground
        [19] The Long Trail
        [20] The False Summit
        [21] No Echo
        [22] The Locked Door
        [23] Speed Limit
        [24] Rabbits
        [25] The Pack of Cards
       *[26] The Summit
    }

# The level's idea, shown after a win and after every third loss. It holds for every draw of that level.
# Levels 21 and 23 to 25 show the idea of their twist instead.
level-idea =
    { $level ->
        [1] Count back from the final number in threes: those are the key numbers, and whoever says one can always say the next.
        [2] The gap between key numbers is one more than the largest step, so your opponent can never cross it in one move.
        [3] Once you have said a key number, answer each step so that the two add up to the gap between key numbers.
        [4] Divide the final number by the gap between key numbers and open with the remainder, or go second if there is none.
        [5] To avoid a number, play to land on the one just before it.
        [6] Avoiding a number moves every key number down by one, so go second when dividing by the gap leaves a remainder of one.
        [7] Wherever the count starts, only the distance to the end matters.
        [8] Zero is a number like any other: the distance to the end is the part below zero plus the part above it.
        [9] Below zero, the last safe number is still one less than the final number, which puts it further from zero.
        [10] Key numbers repeat at a gap of the smallest step plus the largest, because you can always make two steps add up to that.
        [11] You need not land on the final number: leaving less room than the smallest step wins too.
        [12] Key numbers come in runs as long as the smallest step, and any number in a run will do.
        [13] For any range of steps, divide the distance to the last safe number by the gap, and go second if the remainder is less than the smallest step.
        [14] When the gap is ten, all key numbers end in the same digit, however long they are.
        [15] Large steps need nothing new: one division by the gap still tells you who wins.
        [16] When the steps share a factor, count in units of that factor and ignore what is left over.
        [17] An extra step changes nothing if it never leads from one key number to another.
        [18] Key numbers need not be evenly spaced: work back from the end, and mark each number from which no step leads to a marked one.
        [19] Once the marks repeat for the length of the largest step, they repeat all the way back to the start.
        [20] A pattern may set in only some way back from the end, so check that it repeats before you trust it.
        [22] Work back from the end, and note beside each total the steps that win from it. If there is none, say that total. If there is only one, get there by that very step.
       *[26] The same total can win or lose by the cards that are left, so check before you start that there are cards for your whole plan.
    }
