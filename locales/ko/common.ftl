### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

name-forgotten = (떠난 플레이어)
name-you = 플레이어
name-numbered = 플레이어 { $number }
name-computer = 컴퓨터
name-terminal = 이 터미널

sentences = { $first } { $second }
title = **{ $name }** · { $kind }
range = { $low }~{ $high }
days = { $days }일
hours = { $hours }시간
minutes = { $minutes }분
seconds = { $seconds }초

game-hundred = 100 만들기
game-avoid = { $end } 피하기
game-reach = { $end }까지 달리기
game-random = 무작위 규칙
game-daily = 오늘의 퍼즐

rules-steps = { $steps }만큼 더하세요.
rules-steps-from = { $base }부터 { $steps }만큼 더하세요.
rules-avoid = { $end } 이상을 부르면 져요.
rules-reach = 정확히 { $end }에 도착하면 이겨요.

legal-totals = 부를 수 있는 숫자: { $totals }.
legal-totals-between = { $low }부터 { $high }까지의 숫자 중 하나를 부르세요.

difficulty-easy = 쉬움
difficulty-medium = 보통
difficulty-hard = 어려움

played-late-riser = 이번 보통 난이도는 늦잠꾸러기였어요. 막판에만 최선으로 둬요.
played-tick-tock = 이번 보통 난이도는 똑딱이였어요. 첫 번째, 세 번째처럼 홀수 번째 수에 최선으로 둬요.
played-tock-tick = 이번 보통 난이도는 딱똑이였어요. 짝수 번째 수에 최선으로 둬요.
played-daydreamer = 이번 보통 난이도는 몽상가였어요. 최선으로 두다가 가끔 한눈을 팔아요.
played-spark = 이번 보통 난이도는 반짝이였어요. 대부분 찍지만 가끔 완벽한 수를 둬요.
played-gambler = 이번 보통 난이도는 도박사였어요. 최선으로 둘지 찍을지 동전으로 정해요.
played-copycat = 이번 보통 난이도는 따라쟁이였어요. 막판 전까지는 상대의 증가량을 따라 해요.
