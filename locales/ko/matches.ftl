### Model-written, and not reviewed by native speakers. To correct it, see docs/languages.md.

game-match = 매치
game-rated-match = 랭크 매치
match-length =
    { $games ->
        [1] 단판
        [3] 3판 2선승
        [5] 5판 3선승
        [7] 7판 4선승
       *[other] { $games }판 다승제
    }
kind-match-game = 게임 { $game }/{ $games }
rules-fresh = 게임마다 규칙이 바뀌고, 시작할 때 공개돼요.
terms-match = { $length } · 한 수에 { $clock }
match-score = { $one } **{ $one_wins }{ "\u2060" }–{ "\u2060" }{ $other_wins }** { $other }

ready-call =
    { $first ->
        [yes] 둘 다 **준비**를 누르면 시작해요.
       *[no] 둘 다 **준비**를 누르면 다음 게임을 시작해요.
    }
ready-waiting = { $name } 님을 기다리고 있어요.
ping-get-ready = ⚔️ { $players } 님, 매치가 기다리고 있어요. 게임판에서 준비를 누르세요.

result-match-won = 🏆 { $winner } 매치 승리
match-resigned = { $name }: 매치를 기권했어요.
match-absent = { $name }: 제때 준비를 누르지 않았어요.
match-lead = 아무도 준비를 누르지 않아 앞서던 쪽이 이겼어요.
match-abandoned = 아무도 제때 준비를 누르지 않았어요.
match-stopped = 매치가 중단됐어요.

resign-match-game = **이 게임을 기권할까요?** 상대가 이 게임을 이기고, 매치까지 이길 수도 있어요.
resign-match = **매치 전체를 기권할까요?** 상대가 매치를 이겨요.
left-match-game = 그 게임을 기권했어요. 한 번 더 기권하지 않으면 매치는 계속돼요.
