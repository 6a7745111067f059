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
rules-base = { $base }에서 시작해요.

rules-steps = { $steps }만큼 더하세요.
rules-steps-between = { $low }부터 { $high }까지의 숫자 중 하나를 더하세요.
rules-avoid = { $end } 이상을 부르면 져요.
rules-reach = 정확히 { $end }에 도착하면 이겨요.
rules-no-move = 상대가 그 숫자를 넘길 수밖에 없어도 이겨요.

legal-totals = 부를 수 있는 숫자: { $totals }.
legal-totals-between = { $low }부터 { $high }까지의 숫자 중 하나를 부르세요.

difficulty-easy = 쉬움
difficulty-medium = 보통
difficulty-hard = 어려움
played-introduction = 보통 난이도에는 게임마다 숨은 약점이 있어요.

played-late-riser = 이번에는 막판에만 최선으로 뒀어요.
played-tick-tock = 이번에는 자신의 첫 번째, 세 번째처럼 홀수 번째 수에만 최선으로 뒀어요.
played-tock-tick = 이번에는 자신의 두 번째, 네 번째처럼 짝수 번째 수에만 최선으로 뒀어요.
played-daydreamer = 이번에는 최선으로 두다가 가끔 한눈을 팔았어요.
played-spark = 이번에는 몇 번의 완벽한 수 말고는 찍었어요.
played-gambler = 이번에는 최선으로 둘지 찍을지 동전으로 정했어요.
played-copycat = 이번에는 막판 전까지 상대의 증가량을 따라 했어요.
