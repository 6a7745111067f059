### The ladder: levels against the computer.

kind-level = Level { $level }
level-passed = 🪜 **Level { $level } passed.**
level-won-ahead = 🪜 **You won level { $level }.** To move up, win level { $due }.
ladder-climbed = 🪜 **You have climbed the whole ladder.**
level-needs-clean-win = Only a win without help passes a level.
level-help-is-practice = With a hint or an undo, this attempt is only practice.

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

# The level's idea, shown until the player has moved, and after a loss. Followed to the letter, it wins every attempt.
# $end is the last safe number, $min and $max are the smallest and the largest step, and $gap is their sum.
# $before is $gap below $end. $low is the lowest total that leaves no safe move.
level-idea =
    { $level ->
        [1] If you say { $before }, you can always say { $end } next: answer 1 with 2, and 2 with 1. Keep counting back in threes to find the other **key numbers**. Say the smallest key number first, and the next one on every turn.
        [2] Key numbers are now { $gap } apart. That is one more than the largest step, so the computer can never reach the next one. Count back from { $end }, { $gap } at a time, and say one of those numbers on every turn.
        [3] This time the count starts on a key number, so press **Go second** and let the computer start. Then answer each of its steps so that the two add up to { $gap }. That takes you all the way to { $end }.
        [4] Dividing is quicker than counting back. Divide { $end } by { $gap }, and start by saying the remainder. If there is none, press **Go second**. Then answer each step so that the two add up to { $gap }.
        [5] Now the final number loses, so aim for { $end }, just before it. Count back from there, { $gap } at a time, to find the key numbers.
        [6] Take 1 off the number that loses, and divide by { $gap }. The remainder is the first key number, even if it is 0. The others follow, { $gap } apart.
        [7] Only the distance matters. Divide the distance from the start to { $end } by { $gap }. The remainder is how far away the first key number is. The others follow, { $gap } apart.
        [8] There are key numbers below zero too. Count back from { $end }, { $gap } at a time, and keep going past zero.
        [9] Below zero, the last safe number is further from zero than the final number: it is { $end }. Go on away from zero, { $gap } at a time, to find the key numbers.
        [10] Every step still has a partner: the smallest and the largest add up to { $gap }. So count back from { $end }, { $gap } at a time, to find the key numbers.
        [11] Saying { $low } wins too, because it leaves no room for a step. So key numbers come in twos: count back from both { $low } and { $end }, { $gap } at a time.
        [12] Any number from { $low } to { $end } wins, because it leaves no room for a step. Count back from each, { $gap } at a time. Key numbers come in groups, and any one in a group will do.
        [13] Put it all together. Say any number from { $low } to { $end }, and the computer has no safe move. To find the other key numbers, keep counting back from each by the smallest step plus the largest.
        [14] You can always make two steps add up to 10. So every key number ends in the same digit as { $end }, however long it is.
        [15] Big steps change nothing. Every number from { $low } to { $end } is a key number, and the same group comes again every { $gap } as you count back.
        [16] Every total here is in the { $min } times table. Find the last one that does not pass { $end }. Count back from it, { $gap } at a time, to find the key numbers.
        [17] The step of { $max } never leads from one key number to another, so leave it out. Add 1 to the next largest step, and keep counting back from { $end } by that much to find them.
        [18] These key numbers are unevenly spaced, so use paper. Mark { $end }. Go down one number at a time, and mark each one from which no step lands on a mark. The marks are the key numbers.
        [19] Go down from { $end }, and mark each number from which no step lands on a mark. These key numbers soon make a pattern, which you can copy all the way to the start.
        [20] Go down from { $end }, and mark each number from which no step lands on a mark. The first of these key numbers do not fit the pattern, so see it twice before you copy it.
        [21] Key numbers are 4 apart, counting back from { $end }. If the step to the next one is not allowed, add half of that step. The computer then needs the other half, and may not copy you.
        [22] The rule against copying shifts the key numbers: count back from { $end } by 7, then 6, then 7, then 6, and so on. If you cannot say one, add exactly half the distance to the next key number. If you cannot do that either, add half the distance to the key number after it.
        [23] A small step keeps the computer's step small. Key numbers are 5 apart, counting back from { $end }. If you cannot reach the next one, add just 1: the computer cannot reach it either.
        [24] On every turn, split the distance to { $end } into Fibonacci numbers (1, 2, 3, 5, 8, 13, 21), always taking the biggest that fits. Add the smallest part: if 17 is left, that is 13 + 3 + 1, so add 1. If there is only one part at the start, press **Go second**.
        [25] Let the computer have the key numbers, and make it run out of cards. Press **Go second**, then add { $max } every time. It needs a { $min } for each key number, and there are only four of those.
       *[26] This time the card that you need may run out. Move first, and say the key numbers: count back from { $end }, { $gap } at a time. Whenever the card that you need is gone, add the largest one that is left. By then the 1s are gone too, so the computer cannot take over.
    }
# Follows the idea on levels 5 to 23.
level-use-key-numbers = Say a key number whenever you can. If the starting number is itself a key number, press **Go second**.
